"""Uses report.html in Chromium, by keyboard. With SCREENSHOTS=DIR it also saves pictures."""

import json
import os
import shutil
import sys
import unittest

from support import Scratch

if not shutil.which("chromium") or not shutil.which("chromedriver"):
    print("skipped: Chromium and its driver are not installed")
    sys.exit(77)

from selenium import webdriver  # noqa: E402
from selenium.webdriver.chrome.service import Service  # noqa: E402
from selenium.webdriver.common.keys import Keys  # noqa: E402

QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"


class Page(Scratch):
    def open(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in [*QUIET.split(), "--window-size=1280,1000", *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(flag)
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.browser.quit)
        self.browser.get((self.folder / "out/report.html").as_uri())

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

    def background(self, scheme):
        self.browser.execute_cdp_cmd(
            "Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        )
        if "SCREENSHOTS" in os.environ:
            self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{scheme}.png")
        return self.browser.execute_script("return getComputedStyle(document.body).backgroundColor")

    def test_a_class_can_be_explored_by_keyboard(self):
        self.grade_class()
        self.open()
        self.assertEqual(len(self.texts("#plot circle")), 5)
        self.assertEqual(self.texts("#grid tbody tr:nth-child(3) td")[:5], ["✓", "✓", "✓", "WA", ""])
        self.tab_to("46341 2147302922")
        self.press(Keys.ENTER)
        self.assertEqual(self.texts("#table tbody button"), ["class/overflow.cpp", "class/overflow2.cpp"])
        self.press(Keys.ENTER)
        self.tab_to("Verdict")
        self.press(Keys.ENTER)
        self.assertEqual(self.texts("#table .verdict"), ["AC", "CE", "WA", "WA", "WA", "WA"])
        self.tab_to("=1+1")
        self.press(Keys.SPACE)
        self.tab_to("overflow.cpp")
        self.press(Keys.ENTER)
        details = "".join(self.texts(".detail"))
        self.assertIn("</script>=1+1<img", details)
        self.assertIn("const int last = (side + 1) * (side + 1);", details)
        self.assertEqual((self.texts("img, #skipped b"), self.browser.title), ([], "10920 · Spiral Tap"))
        self.assertNotEqual(self.background("light"), self.background("dark"))
        self.press("/", "SWAPPED")
        self.assertEqual(self.texts("#shown"), ["1 of 6 shown"])
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.browser.execute_script("return performance.getEntriesByType('resource')"), [])

    def test_an_acceptance_shows_what_went_unchecked(self):
        for name, text in {"t/1.in": "3", "t/1.ans": "6", "t/<b>2.ans": "8", "class/a.py": "print(6)"}.items():
            self.write(name, text)
        self.call("grader", "batch", "t", "class", "--out", "out")
        self.open()
        self.assertIn("AC (partly checked)", self.texts("#table tbody td"))
        self.tab_to("a.py")
        self.press(Keys.ENTER)
        self.assertEqual("".join(self.texts(".detail")).count("<b>2.ans"), 1)

    def test_a_fix_is_shown_as_text(self):
        source = "print(int(input()) * 3)  # <img src=x>"
        for name, text in {"t/1.in": "3", "t/1.ans": "6", "t/2.in": "5", "t/2.ans": "10", "class/a.py": source}.items():
            self.write(name, text)
        self.call("grader", "batch", "t", "class", "--out", "out", "--fix")
        self.open()
        self.tab_to("a.py")
        self.press(Keys.ENTER)
        self.assertIn("+print(int(input()) * 2)  # <img src=x>", "".join(self.texts(".detail")))
        self.assertEqual(self.texts("img"), [])

    def test_a_thousand_rows(self):
        for index in range(1000):
            self.write(f"class/{index}.py", f"print({index % 2})")
        self.call("grader", "batch", "10161", "class", "--out", "out", "--no-shrink")
        self.assertEqual(json.loads((self.folder / "out/run.json").read_text())["records"], 1000)
        self.open()
        self.assertEqual(len(self.texts("#grid tbody tr")), 1000)
        self.tab_to("Submission")
        self.press(Keys.ENTER)
        self.assertEqual(self.texts("#table tbody button")[:2], ["class/999.py", "class/998.py"])


if __name__ == "__main__":
    unittest.main()
