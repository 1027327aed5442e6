"""Reads a class's pages in Chromium, as a student and as the teacher. It has every verdict, subtasks and secrets."""

import json
import re
import shutil
import unittest

from browser import Browser, Keys

SPEC = """version: 1
reference: right.py
limits: {time: 500ms, memory: 64MiB, output: 1MiB}
input: {lines: [n, 'a[n]'], vars: {n: 1..300, a: 0..1e9}}
"""
SUBTASKS = "subtasks: [{name: small, points: 30, where: a <= 1000}, {name: full, points: 70}]\n"
ASSIGNMENT = """version: 1
title: Homework 1
roster: roster.csv
problems:
  - {name: sum, problem: sum, files: ['sum*'], points: 60}
  - {name: whole, problem: whole, files: ['whole*'], points: 30}
  - {name: twice, problem: twice, files: ['Twice.py'], points: 10}
decisions:
  - {student: Decided, problem: sum, points: 45, comment: 'Only the last line is off. <b>Well</b> done'}
"""
READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(sum(a))\n"
SKIPS_FIRST = READ + "total = 0\nfor i in range(1, n):\n    total += a[i]\nprint(total)\n"
NARROW = """#include <stdio.h>
int main(void) {
  int n, value, sum = 0;
  scanf("%d", &n);
  while (n-- > 0 && scanf("%d", &value) == 1)
    sum += value;
  printf("%d\\n", sum);
  return 0;
}
"""
FILES = {
    "Li Right/sum.py": RIGHT,
    "Li Right/twice.py": "print(2 * int(input()))\n",
    "Ann O'Neil/sum.c": NARROW,
    "Skips/sum.py": SKIPS_FIRST,
    "Skips/whole.py": SKIPS_FIRST,
    "Decided/sum.py": READ + "print(sum(a) + 1)\n",
    "Unexplained/sum.py": READ + "print(len(set(a)) ** 3 % 7 + 5 * 'a b'.count(' '))\n",
    "Spaces/sum.py": READ + "print(sum(a), '')\n",
    "Crashes/sum.py": READ + "print(sum(a) + a[n])\n",
    "Hangs/sum.py": READ + "while n > 0:\n    n += 1\n",
    "Hoards/sum.py": "a = b'x' * (200 << 20)\n",
    "Floods/sum.py": "while True:\n    print('x' * 999)\n",
    "Shells/sum.c": '#include <stdlib.h>\nint main(void) { return system("pause"); }\n',
    "Misspells/sum.c": "int main(void) {\n  int a_rather_long_name_for_a_number = 0, another_one = 1; return totl;\n}\n",
    "Misspells too/sum.c": "int main(void) { return count; }\n",
    "Forgets/sum.c": "int main(void) { return 0 }\n",
    "Secret/twice.py": "n = int(input())\nif n > 9999:\n    raise ValueError(n + 1)\nprint(2 * n)\n",
    "Unjudged/twice.py": "print('unheard of')\n",
    "Two/sum.py": RIGHT,
    "Two/sum_v2.py": SKIPS_FIRST,
    "Report/report.pdf": "\0",
}
CHECKER = """import sys
printed, answer = (open(name).read().split() for name in sys.argv[2:4])
sys.exit(3 if 'unheard' in printed else int(printed != answer))
"""
OVERFLOW = "Overflow: a number is too large for its type"


class ClassPages(Browser):
    """One class and one browser serve all the tests, which change nothing."""

    @classmethod
    def setUpClass(cls):
        cls.first = first = cls()
        Browser.setUp(first)
        cls.addClassCleanup(first.doCleanups)
        students = [*dict.fromkeys(name.split("/")[0] for name in FILES), "Absent"]
        for name, text in {
            "sum/problem.yaml": SPEC + SUBTASKS + "judge: uva\n", "sum/right.py": RIGHT,
            "whole/problem.yaml": SPEC, "whole/right.py": RIGHT,
            "twice/problem.yaml": "version: 1\nchecker: {testlib: check.py}\n", "twice/check.py": CHECKER,
            "twice/samples/1.in": "1", "twice/samples/1.ans": "2", "twice/tests/a.in": "2", "twice/tests/a.ans": "4",
            "twice/tests/b.in": "3", "twice/tests/b.ans": "6", "twice/tests/c.in": "41234", "twice/tests/c.ans": "82468",
            "a.yaml": ASSIGNMENT, "roster.csv": "\n".join(["student", *students]),
            **{"in/" + name: text for name, text in FILES.items()},
        }.items():  # fmt: skip
            first.write(name, text)
        first.call("grader", "class", "a.yaml", "in", "--out", "out", statuses=(3,))
        first.start_browser()

    def setUp(self):
        self.folder, self.environment, self.browser = self.first.folder, self.first.environment, self.first.browser
        self.resize(1280)

    def records(self, problem, out="out"):
        lines = (self.folder / out / problem / "results.jsonl").read_text().splitlines()
        return {record["solution"].split("/")[0]: record for record in map(json.loads, lines)}

    def read(self, student, selector="main"):
        self.open(f"out/feedback/{student}.html")
        return " ".join(
            self.script("return [...document.querySelectorAll(arguments[0])].map(node => node.innerText)", selector)
        )

    def is_in_sight(self, node):
        """Whether a click on it would reach it, once the page has come to rest."""
        self.browser.execute_async_script(
            "let n = 12; (function wait(done) { n-- ? requestAnimationFrame(() => wait(done)) : done() })(arguments[0])"
        )
        return self.script(
            "const box = arguments[0].getBoundingClientRect();"
            "return arguments[0].contains(document.elementFromPoint(box.left + 3, box.top + 3))",
            node,
        )

    def test_the_class_has_every_verdict(self):
        verdicts = {record["verdict"] for problem in ("sum", "twice") for record in self.records(problem).values()}
        self.assertEqual(verdicts, {"AC", "PE", "WA", "CE", "RE", "TLE", "MLE", "OLE", "RF", "JE"})

    def test_a_page_says_why_the_points_are_what_they_are(self):
        self.assertIn("0 of 30 points", self.read("Skips", "#problem-2 h2"))
        self.assertIn("only if all of its tests pass", self.read("Skips", "#problem-2 .why"))
        self.assertIn("passed 3 of the 4 tests", self.read("Secret", "#problem-3 .why"))
        self.assertIn("18 of 60 points", self.read("Ann O'Neil", "#problem-1 h2"))
        self.assertEqual(self.texts(".subtasks .number")[1:], ["18 of 18", "0 of 42"])
        self.assertIn("500 ms", self.read("Hangs", ".why"))
        self.assertIn("64 MiB", self.read("Hoards", ".why"))
        self.assertRegex(self.read("Unjudged", "#problem-3"), "(?s)not graded yet.*no fault of your program")
        self.assertRegex(self.read("Decided", ".decided"), "(?s)teacher decided on these 45 of 60.*<b>Well</b>")

    def test_each_rejection_says_what_to_try_and_where_or_that_no_line_was_found(self):
        for student, record in self.records("sum").items():
            if record["verdict"] == "AC":
                continue
            self.assertGreater(len(self.read(student, "#problem-1 .first p")), 30, student)
            has_no_line = "no line" in self.texts("#problem-1 .lines")[0]
            self.assertEqual(has_no_line, self.texts("#problem-1 mark") == [], student)
            self.assertEqual(len(self.texts("#problem-1 .input")), int(record["verdict"] != "CE"), student)
        self.assertIn(OVERFLOW, self.read("Ann O'Neil", ".first"))
        self.assertIn("could not tell why", self.read("Unexplained", ".first"))
        self.assertIn("for i in range(1, n):", self.read("Skips", "#problem-1 mark"))
        self.assertIn("output line 1", self.read("Skips", "#problem-1 h4"))

    def test_no_page_has_the_judges_own_words(self):
        tests = {
            test["name"] for record in self.records("sum").values() for test in record["tests"] if "-" in test["name"]
        }
        self.assertGreater(len(tests), 5)
        for page in (self.folder / "out/feedback").iterdir():
            text = self.read(page.stem)
            self.assertNotRegex(text, r"(?i)stderr|/tmp|solution\.(py|c)| --[a-z]|41234|82468|41235", page.stem)
            self.assertEqual([name for name in tests if name in text], [], page.stem)
            self.assertEqual("·" in text or "↵" in text, page.stem == "Spaces")
        self.assertIn("· is a space", self.read("Spaces"))
        self.assertIn('File "sum.py", line 3', self.read("Crashes"))
        self.assertIn("is secret", self.read("Secret", "#problem-3 .input"))

    def test_one_who_sent_nothing_is_told_so_and_which_name_was_expected(self):
        self.assertRegex(self.read("Absent", "#problem-3"), r"(?s)Nothing was handed in.*named Twice\.py")
        self.assertRegex(self.read("Report", "#problem-1"), r"(?s)None of your files.*named sum\*, where \*")
        self.assertIn("your teacher will decide", self.read("Two", "#problem-1"))

    def test_on_a_phone_nothing_runs_off_the_page_and_a_caret_stays_under_its_word(self):
        for width in (1280, 390):
            self.resize(width)
            for page in [
                "report.html",
                "sum/report.html",
                *(f"feedback/{each.name}" for each in (self.folder / "out/feedback").iterdir()),
            ]:
                self.open("out/" + page)
                self.picture(f"{width}-" + re.sub(r"\W+", "-", page))
                self.assertLessEqual(self.script("return document.documentElement.scrollWidth"), width, page)
        self.open("out/feedback/Misspells.html")
        word, caret = self.script(
            """const text = document.querySelector('.log').firstChild;
            return ['totl;', '^'].map(wanted => {
              const range = new Range(), start = text.data.indexOf(wanted);
              range.setStart(text, start);
              range.setEnd(text, start + 1);
              return range.getBoundingClientRect();
            })"""
        )
        self.assertAlmostEqual(word["x"], caret["x"], delta=1)
        self.assertLess(caret["y"] - word["y"], 1.5 * word["height"] + 2)

    def test_work_has_the_same_points_on_both_of_the_teachers_pages_and_they_link(self):
        for student, points in (("Li Right", "60"), ("Ann O'Neil", "18"), ("Decided", "45")):
            self.open()
            self.search(student)
            self.assertEqual(self.texts("#grades tbody tr:not([hidden]) td b")[0], points)
            self.click("#grades tbody tr:not([hidden]) td a")
            self.assertEqual(self.texts("tr:has(+ .detail) .number")[0].split()[0], points)
        self.assertIn("decided", self.texts("tr:has(+ .detail) .number")[0])
        self.click(".detail a", "page")
        self.assertEqual(self.texts("h1"), ["Decided"])
        self.open("out/sum/report.html")
        self.assertEqual(self.texts("#spread h2"), ["Scores, out of 60"])
        self.click("nav a")
        self.assertEqual(self.texts("h1"), ["Homework 1"])

    def test_a_remark_links_to_its_work_and_shows_what_would_settle_it(self):
        self.open()
        self.assertIn("  - {student: Two, problem: sum, file: sum_v2.py}\n", self.texts("#remarks .decision"))
        self.click("#remarks a", "The program")
        self.assertIn("unheard of", self.texts(".detail")[0])

    def test_a_group_shows_its_own_members_on_the_screen(self):
        self.resize(390)
        self.open("out/sum/report.html#verdict=AC&search=right")
        causes = self.texts("#causes button")
        self.assertGreater(len(causes), 8)
        self.assertEqual(self.cut_off("#causes button"), [])
        self.assertEqual([cause[0] for cause in causes if "Does not compile" in cause], ["2", "1"])
        for cause in causes[:3]:
            self.click("#causes button", cause)
            self.assertEqual(self.texts("#shown")[0].split()[0], cause[0])
            self.assertTrue(self.is_in_sight(self.browser.find_element("css selector", "#shown")))

    def test_a_link_lands_on_the_submissions_name(self):
        for width in (1280, 390):
            self.resize(width)
            for name in ("Ann O'Neil/sum.c", "Misspells/sum.c", "Unexplained/sum.py"):
                self.open(f"out/sum/report.html#open={name}")
                self.assertTrue(self.is_in_sight(self.script("return document.activeElement")), (width, name))
                self.assertEqual(self.script("return document.activeElement.textContent"), name)

    def test_every_dot_is_named_and_enter_opens_its_row(self):
        self.open("out/sum/report.html")
        self.script("find('#plot circle[tabindex=\"0\"]').focus()")
        self.press(Keys.ENTER)
        self.assertEqual(len(self.texts(".detail")), 1)
        self.assertTrue(self.is_in_sight(self.script("return document.activeElement")))
        self.script("find('#plot').scrollIntoView()")
        named = self.script(
            """return [...document.querySelectorAll('#plot circle')].flatMap(dot => {
              const box = dot.getBoundingClientRect();
              document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).dispatchEvent(new Event('click'));
              return [...find('#dot').children].map(button => button.textContent);
            })"""
        )
        self.assertEqual(len(set(named)), len(self.texts("#plot circle")))
        self.assertNotEqual(self.texts("#counts text"), [])

    def test_the_search_finds_what_is_meant(self):
        for page in ("out/report.html", "out/sum/report.html"):
            self.open(page)
            for query, students in (
                ("CE", ["Forgets", "Misspells", "Misspells too"]),
                ("li", ["Li Right"]),
                ("O’Neil", ["Ann O'Neil"]),
                ("oneil, ann", ["Ann O'Neil"]),
                ("time limit exceeded", ["Hangs"]),
            ):
                self.assertCountEqual([name.split("/")[0] for name in self.search(query)], students, query)
        self.assertIn("Unexplained/sum.py", self.search("cause unknown"))

    def test_the_suspects_are_the_same_in_every_run_and_a_fix_is_only_the_teachers(self):
        for student in ("Skips", "Decided"):
            shutil.copytree(self.folder / "in" / student, self.folder / "few" / student)
        self.call("grader", "class", "a.yaml", "few", "--out", "fixed", "--fix", "--jobs", "1")
        self.call("grader", "batch", "sum", "few/Skips", "--out", "batch", "--jobs", "4")
        suspects = self.records("sum")["Skips"]["suspects"]
        self.assertEqual(suspects[0]["line"], 4)
        self.assertEqual(self.records("sum", "fixed")["Skips"]["suspects"], suspects)
        self.assertEqual(self.records("batch", ".")["few"]["suspects"], suspects)
        pages = [(self.folder / out / "feedback/Skips.html").read_text() for out in ("out", "fixed")]
        self.assertEqual(*pages)
        self.open("fixed/sum/report.html#open=Skips/sum.py")
        self.assertIn("+for i in range(0, n):", self.texts(".detail")[0])


if __name__ == "__main__":
    unittest.main()
