"""Reads the class reports with parsers that are not ours, and runs the GNU Parallel recipe."""

import csv
import json
import unittest
from xml.etree import ElementTree

from support import ROOT, Scratch


class Exports(Scratch):
    def verdicts(self, folder):
        records = map(json.loads, (self.folder / folder / "results.jsonl").read_text().splitlines())
        return [
            (record["solution"], record["verdict"], (record["counterexample"] or {}).get("input")) for record in records
        ]

    def test_users_text_stays_text(self):
        summary = self.grade_class()
        self.assertNotIn("\x1b", summary)
        self.assertIn("2 fail on  46341 2147302922 / 0 0", summary)

        with open(self.folder / "out/results.csv", encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, strict=True))
        self.assertEqual([row["verdict"] for row in rows], ["WA", "CE", "WA", "WA", "AC", "WA"])
        self.assertTrue(rows[0]["solution"].startswith("'=1+1<img"))
        self.assertEqual(rows[2]["line"], "13")
        self.assertFalse([cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@\t\r"))])

        suite = ElementTree.parse(self.folder / "out/junit.xml").find("testsuite")
        self.assertEqual((suite.get("tests"), suite.get("failures"), suite.get("errors")), ("6", "5", "0"))
        self.assertEqual(len(suite.findall("testcase/failure")), 5)
        self.assertIn("<img src=x", suite.find("testcase").get("name"))

    def test_a_cell_stays_text_under_any_separator_and_a_long_number_whole(self):
        self.write("t/1.in", "1\n")
        self.write("t/1.ans", "1234567890123456789\n")
        self.write("class/a;=1.py", r"""print('x;=1+1;\n=2+2\t@a|+b; -c;"=d')""")
        self.call("grader", "batch", "t", "class", "--out", "out")
        for separator in ",;\t|":
            with open(self.folder / "out/results.csv", encoding="utf-8-sig", newline="") as file:
                cells = [cell.strip(' "') for row in csv.reader(file, delimiter=separator) for cell in row]
            self.assertEqual([cell for cell in cells if cell.startswith(tuple("=+-@"))], [], separator)
            self.assertTrue(any("'1234567890123456789" in cell for cell in cells))

    def test_the_parallel_recipe_equals_a_single_run(self):
        self.grade_class()
        self.environment["HOME"] = str(self.folder)
        self.call("grader", "batch", "10920", "class", "--out", "single")
        self.call(ROOT / "docs/recipes/parallel.sh", "3", "the results", "batch", "10920", "class")
        self.assertEqual(len(self.verdicts("single")), 5)
        self.assertEqual(self.verdicts("the results/merged"), self.verdicts("single"))


if __name__ == "__main__":
    unittest.main()
