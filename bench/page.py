#!/usr/bin/python3
"""page.py: how long the report of 1,000 submissions keeps its reader waiting, in Chromium."""

import importlib
import os
import shutil
from pathlib import Path

from measure import GRADER, ROOT, run, scratch, spread

# Not every system that lints this has Selenium.
webdriver = importlib.import_module("selenium.webdriver")

UNTIL_PAINTED = """
const [query, done] = arguments;
const started = query === null ? 0 : performance.now();
if (query !== null) {
  find("#search").value = query;
  find("#search").dispatchEvent(new Event("input"));
}
requestAnimationFrame(() => setTimeout(() => done(performance.now() - started)));
"""
STEPS = {"opening": None, "a search": "overflow", "clearing it": ""}


def write_report() -> Path:
    solutions = sorted((ROOT / "problems/10920/solutions").glob("[aw]*/*.cpp"))
    Path("class").mkdir()
    for index in range(1000):
        shutil.copy(solutions[index % len(solutions)], f"class/{index}.cpp")
    run([GRADER, "batch", 10920, "class", "--out", "out"])
    return Path("out/report.html").resolve()


def main() -> None:
    report = write_report()
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("--headless", "--disable-gpu", "--disable-background-networking", "--window-size=1280,1000"):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    times: dict[str, list[float]] = {step: [] for step in STEPS}
    with webdriver.Chrome(service=service, options=options) as browser:
        for _ in range(7):
            browser.get("about:blank")
            browser.get(report.as_uri())
            for step, query in STEPS.items():
                times[step].append(browser.execute_async_script(UNTIL_PAINTED, query))
    for step, values in times.items():
        print(f"{step}, ms: {spread(values)}")


if __name__ == "__main__":
    with scratch():
        main()
