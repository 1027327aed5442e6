"""For the tests that use a page in Chromium. With SCREENSHOTS=DIR they also save pictures."""

import base64
import os
import shutil
import sys
from pathlib import Path

from support import Scratch

if not shutil.which("chromium") or not shutil.which("chromedriver"):
    print("skipped: Chromium and its driver are not installed")
    sys.exit(77)

from selenium import webdriver  # noqa: E402
from selenium.webdriver.chrome.service import Service  # noqa: E402
from selenium.webdriver.common.keys import Keys  # noqa: E402

QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"


class Browser(Scratch):
    browser = None

    def open(self, address="out/report.html"):
        if self.browser is None:
            self.start_browser()
        self.browser.get("about:blank")
        self.browser.get(f"{self.folder.as_uri()}/{address}")

    def start_browser(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in [*QUIET.split(), "--window-size=1280,1000", *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(flag)
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.browser.quit)

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(node => node.textContent)", selector
        )

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def tab_to(self, text):
        for _ in range(60):
            self.press(Keys.TAB)
            if self.browser.execute_script(
                "const e = document.activeElement; return e.tagName === 'BUTTON' && e.textContent.includes(arguments[0])",
                text,
            ):
                return
        self.fail(f"the keyboard does not reach {text}")

    def script(self, body, *arguments):
        return self.browser.execute_script(body, *arguments)

    def click(self, selector, text=""):
        nodes = self.browser.find_elements("css selector", selector)
        node = next(node for node in nodes if text in node.get_attribute("textContent"))
        self.script("arguments[0].scrollIntoView({block: 'center'})", node)
        node.click()

    def search(self, query):
        """Returns the names that are left."""
        self.script(
            "const box = find('#search'); box.value = arguments[0]; box.dispatchEvent(new Event('input'))", query
        )
        return self.texts("#table tbody button, #grades tbody tr:not([hidden]) th a")

    def resize(self, width):
        metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def cut_off(self, selector):
        """The texts of those that run off the page, or off a box that scrolls."""
        return self.script(
            """return [...document.querySelectorAll(arguments[0])].filter(node => {
              const own = node.getBoundingClientRect();
              if (own.width === 0 || own.right > document.documentElement.clientWidth) return true;
              for (let box = node; box !== document.body; box = box.parentNode) {
                const clips = getComputedStyle(box).overflowY !== 'visible';
                if (clips && (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)) return true;
              }
            }).map(node => node.textContent)""",
            selector,
        )

    def picture(self, name):
        if "SCREENSHOTS" in os.environ:
            size = self.script("return {width: innerWidth, height: document.documentElement.scrollHeight}")
            clip = {"x": 0, "y": 0, "scale": 1, **size}
            shot = self.browser.execute_cdp_cmd("Page.captureScreenshot", {"captureBeyondViewport": True, "clip": clip})
            Path(os.environ["SCREENSHOTS"], f"{name}.png").write_bytes(base64.b64decode(shot["data"]))
