"""Runs the commands of the README, the guides and the cookbook, and compares what they print with what is shown.

In a `console` block, a line that starts with "$ " is run, and every other line but "..." must appear in
its output, times and sizes aside. A block that follows a line ending in "`FILE`:" is written to FILE.
"""

import re
import unittest

from support import ROOT, Scratch

BLOCK = re.compile(r"(?:`([\w/.-]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]


def anchors_of(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def without_measurements(text):
    return [
        " ".join(re.sub(r"[\d.]+ (ms|s|MiB)\b|[\d,]+(?= cases a second)", "#", line).split())
        for line in text.splitlines()
    ]


class Docs(Scratch):
    def follow(self, document, least_commands=4):
        (self.folder / "problems").symlink_to(ROOT / "problems")
        # The set-up script has done its work by now: all that is left of it is to call prejudge.
        self.write("scripts/run", '#!/bin/bash\nexec -a "$0" prejudge "$@"\n')
        (self.folder / "scripts/run").chmod(0o755)
        commands = 0
        for file, kind, text in BLOCK.findall((ROOT / document).read_text()):
            if kind != "console":
                if file:
                    self.write(file, text)
                continue
            for step in ("\n" + text).split("\n$ ")[1:]:
                command, _, shown = step.partition("\n")
                printed = without_measurements(self.call("bash", "-c", command, statuses=(0, 1)).stdout)
                for line in without_measurements(shown):
                    self.assertIn(line, [*printed, "...", ""], command)
                commands += 1
        self.assertGreaterEqual(commands, least_commands)

    def test_readme(self):
        self.follow("README.md")

    def test_tutorial(self):
        self.follow("docs/tutorial.md")

    def test_reading_a_report(self):
        self.follow("docs/reading-a-report.md", least_commands=1)

    def test_uva(self):
        self.follow("docs/uva.md", least_commands=3)

    def test_without_a_spec(self):
        self.follow("docs/without-a-spec.md")

    def test_statements(self):
        self.follow("docs/statements.md", least_commands=1)

    def test_teaching(self):
        self.follow("docs/teaching.md")

    def test_suspects_and_fixes(self):
        self.follow("docs/suspects-and-fixes.md", least_commands=3)

    def test_guide(self):
        self.follow("docs/adding-a-problem.md")

    def test_cookbook(self):
        self.follow("docs/cookbook.md", least_commands=3)
        recipes = sorted(spec.parent.name for spec in self.folder.glob("*/problem.yaml"))
        self.assertEqual(len(recipes), (ROOT / "docs/cookbook.md").read_text().count("```yaml"))
        for recipe in recipes:
            self.call("testgen", recipe, "--validate", f"{recipe}/sample.txt")
            for kind in ("random", "edge", "max"):
                self.write("made.in", self.call("testgen", recipe, "--kind", kind).stdout)
                self.call("testgen", recipe, "--validate", "made.in")

    def test_the_manual_lists_exactly_the_codes_that_exist(self):
        headers = "".join((ROOT / "common" / name).read_text() for name in ("diagnostic.h", "caveats.h"))
        manual = (ROOT / "docs/codes.md").read_text()
        tables = "".join(re.findall(r"^\| Code \|.*\n(?:\|.*\n)+", manual, re.MULTILINE))
        first_cells = "".join(re.findall(r"^\| (`[^|]*)", tables, re.MULTILINE))
        self.assertCountEqual(re.findall(r"`([a-z-]+)`", first_cells), re.findall(r'Code k\w+\{"([a-z-]+)"', headers))

    def test_the_manual_lists_exactly_the_remarks_that_exist(self):
        table = re.search(r"^\| Remark \|.*\n(?:\|.*\n)+", (ROOT / "docs/class.md").read_text(), re.MULTILINE)[0]
        header = (ROOT / "grader/course/remark.h").read_text()
        self.assertCountEqual(re.findall(r"`([a-z][a-z-]+)`", table), re.findall(r'Code k\w+\{"([a-z-]+)"', header))

    def test_links_lead_to_a_file_and_a_heading(self):
        anchors = 0
        for document in PAGES:
            for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", document.read_text()):
                page = document.parent / target if target else document
                self.assertTrue(page.exists(), f"{document.name}: {target}")
                if anchor:
                    self.assertIn(anchor, anchors_of(page), f"{document.name}: {target}")
                    anchors += 1
        self.assertGreater(anchors, len(PAGES))

    def test_the_readme_lists_every_page(self):
        for page in (ROOT / "docs").glob("*.md"):
            self.assertIn(f"](docs/{page.name})", (ROOT / "README.md").read_text())

    def test_commands_are_written_with_one_name(self):
        for page in PAGES:
            self.assertNotRegex(page.read_text(), r"(\$ |`|\| |    )(grader|testgen) [a-zA-Z]+[ `]", page.name)

    def test_the_traced_command_calls_what_it_says(self):
        steps = re.findall(
            r"^\| \d \| `([\w:]+)` \| `([\w/.]+)` \|", (ROOT / "CONTRIBUTING.md").read_text(), re.MULTILINE
        )
        self.assertGreater(len(steps), 5)
        for call, file in steps:
            self.assertIn(f" {call}(", (ROOT / "grader" / file).read_text())


if __name__ == "__main__":
    unittest.main()
