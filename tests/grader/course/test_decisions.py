"""The teacher's word: it settles a cell, outlives the run, and is checked."""

import re
import unittest

from course import HALF, ONE_PROBLEM, RIGHT, TWO_PROBLEMS, Course

GROUP = "student,group\nStudent A,Red\nStudent B,Red\n"


def deciding(*decisions, assignment=ONE_PROBLEM):
    return assignment + "decisions:\n" + "".join(f"  - {each}\n" for each in decisions)


class Decisions(Course):
    def test_a_file_or_points_settle_a_cell_and_the_pages_say_so(self):
        download = {"Student A/twice.py": RIGHT, "Student A/twice_v2.py": HALF, "Student B/twice.py": HALF}
        settings = {"roster": "student\nStudent A\nStudent B\nStudent C\n", "afresh": False}
        self.assertEqual(self.grade(download, **settings), {"Student A": None, "Student B": 5, "Student C": 0})
        assignment = deciding(
            "{student: Student A, problem: twice, file: twice_v2.py}",
            "{student: 'b, student', problem: TWICE, points: 7.5}",
            "{student: Student C, points: 9, comment: Sent by <mail>}",
        )
        grades = self.grade(download, assignment=assignment, **settings)
        self.assertEqual((grades, self.remarks), ({"Student A": 5, "Student B": 7.5, "Student C": 9}, {}))
        self.assertEqual([each["problems"][0]["decided"] for each in self.report["students"]], [True] * 3)
        self.assertIn("Your teacher decided to grade the file twice_v2.py", self.page("Student A"))
        self.assertIn("Your teacher decided on these 7.5 of 10 points", self.page("Student B"))
        self.assertIn("Sent by &lt;mail&gt;", self.page("Student C"))
        self.assertEqual((self.folder / "out/report.html").read_text().count("you decided"), 3)

    def test_each_line_that_the_terminal_shows_can_be_pasted_and_settles_its_cell(self):
        download = {
            'O\'Neil, "A": #1/twice.py': RIGHT,
            'O\'Neil, "A": #1/twice {2}, ü.py': HALF,
            "null/first.py": RIGHT,
            "notepad/twice.py.txt": RIGHT,
            "broken/work.zip": "no zip",
            "ruby/twice.rb": "puts 2",
        }
        lines = re.findall(r"^  - \{.*", self.run_class(download).stdout, re.MULTILINE)
        totals = []
        for line in lines:
            grades = self.grade(download, assignment=f"{ONE_PROBLEM}decisions:\n{line}\n", afresh=False)
            ((student, total),) = [each for each in grades.items() if each[1] is not None]
            self.assertEqual(
                [each for each in self.report["remarks"] if each["student"] == student and each["decisions"]], []
            )
            totals.append((student[:4], total))
        expected = [("O'Ne", 5), ("O'Ne", 10), ("brok", 0), ("note", 10), ("ruby", 0), ("null", 10), ("null", 0)]
        self.assertCountEqual(totals, expected)

    def test_a_source_that_matches_two_problems_is_decided_for_each(self):
        both = TWO_PROBLEMS.replace("'again*'", "'*again*'")
        download = {"a/twice_again.py": RIGHT}
        self.grade(download, assignment=deciding("{student: a, problem: again, file: twice_again.py}", assignment=both))
        self.assertEqual([each["points"] for each in self.report["students"][0]["problems"]], [None, 20])
        self.assertEqual(
            self.remarks["two-problems", "a"]["decisions"], ["{student: a, problem: twice, file: twice_again.py}"]
        )

    def test_a_file_in_nobodys_name_can_be_given_to_a_student(self):
        download = {"a/twice.py": HALF, "mailed.py": RIGHT}
        grades = self.grade(download, roster="student\na\nb\nc\n", assignment=deciding("{student: b, file: mailed.py}"))
        self.assertEqual((grades, self.remarks), ({"a": 5, "b": 10, "c": 0}, {}))

    def test_a_groups_decision_holds_for_each_member_who_has_none(self):
        download = {"Red/twice.py": RIGHT, "Red/twice2.py": HALF}
        for decisions, totals in (
            (["{student: Student B, file: twice2.py}"], [5, 5]),
            (["{student: Red, file: twice.py}", "{student: Student B, points: 1}"], [10, 1]),
            (["{student: Red, points: 3}"], [3, 3]),
            (["{student: Student A, points: 3}"], [3, None]),
        ):
            self.assertEqual(list(self.grade(download, roster=GROUP, assignment=deciding(*decisions)).values()), totals)

    def test_points_settle_what_the_judge_could_not(self):
        self.write("twice/problem.yaml", "version: 1\nchecker: {testlib: check.py}\n")
        self.write("twice/check.py", "raise SystemExit(3)")
        self.grade({"a/twice.py": RIGHT}, status=3)
        (decision,) = self.remarks["not-judged", "a"]["decisions"]
        self.assertEqual(self.grade({"a/twice.py": RIGHT}, assignment=deciding(decision.replace("0", "8"))), {"a": 8})

    def test_a_zero_that_hides_later_work_is_pointed_out(self):
        self.assertEqual(self.grade({"a/twice.py": RIGHT}, assignment=deciding("{student: a, points: 0}")), {"a": 0})
        self.assertEqual(list(self.remarks), [("decided-zero", "a")])

    def test_a_decision_that_cannot_be_meant_is_an_error_at_its_line(self):
        download = {
            "Student A/twice.py": RIGHT,
            "Student A/x/b.py": RIGHT,
            "Student A/y/b.py": HALF,
            "Student B/twice.py": HALF,
        }
        for decision, cause in (
            ("{student: Student Z, points: 1}", "no student or group 'Student Z'"),
            ("{student: Student A, file: other.py}", "no source 'other.py'"),
            ("{student: Student A, file: b.py}", "more than one file"),
            ("{student: Student A, problem: thrice, points: 1}", "no problem 'thrice'"),
            ("{student: Student A, points: 11}", "only 10 points"),
            ("{student: Student A}", "either 'file' or 'points'"),
            ("{student: Student A, points: 1, file: twice.py}", "either 'file' or 'points'"),
            (
                "{student: Student A, points: 1}\n  - {student: student a, file: twice.py}",
                "decided for Student A already",
            ),
        ):
            self.assertRegex(self.refusal(download, assignment=deciding(decision)), rf"a\.yaml:[56]:\d+: .*{cause}")

    def test_a_program_that_needs_a_newer_standard_is_raised(self):
        assignment = "version: 1\nproblems: [{name: ant, problem: 10161}]\n"
        download = {
            "a/ant.cpp": "#include <utility>\nint main() { std::exchange(*new int, 1); }",
            "b/ant.cpp": "int main( {",
        }
        self.assertEqual(self.grade(download, assignment=assignment), {"a": 0, "b": 0})
        self.assertEqual(list(self.remarks), [("newer-standard", "a")])
        self.assertIn("newer version of the language", self.page("a"))
        self.assertNotIn("--lang", self.page("a"))


if __name__ == "__main__":
    unittest.main()
