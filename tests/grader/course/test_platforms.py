"""Each platform's download and its own export, groups, and several attempts."""

import json
import unittest

from course import HALF, RIGHT, TWO_PROBLEMS, Course, moodle, zipped

BOTH = "student\nStudent A\nStudent B\n"
GROUPS = "student,group\nStudent A,Team Red\nStudent B,team red\nStudent C,Team Blue\nStudent D,\n"
CANVAS = 'Student,ID,Section\n    Points Possible,,\n"A, Student",17,x\n"B, Student",18,x\n"C, Student",19,x\n'
EARLY, LATE = "2026-03-02-09-15-00", "2026-03-10-11-20-30"


def blackboard(login, date, files, name=None, task="Lab_3", word="attempt"):
    start = f"{task}_{login}_{word}_{date}"
    receipt = f"Name: {name} ({login})\r\nAssignment: {task}\r\n" if name else "receipt"
    return {f"{start}.txt": receipt, **{f"{start}_{file}": text for file, text in files.items()}}


def gradescope(*submissions):
    """Each is its submitters, its source and the day of the month."""
    entries, listing = {}, "---\n"
    for number, (names, source, day) in enumerate(submissions, 501):
        entries[f"assignment_7_export/submission_{number}/twice.py"] = source
        listing += f"submission_{number}:\n  :submitters:\n"
        listing += "".join(f"  - :name: {name}\n    :sid:\n    :email: {name[-1]}@example.org\n" for name in names)
        listing += f"  :created_at: 2026-03-{day:02} 10:00:00.000000000 Z\n  :history:\n  - :submitters:\n"
        listing += f"    - :name: Student Z\n    :results: {{output: {'x' * 600000}}}\n"
    return {**entries, "assignment_7_export/submission_metadata.yml": listing}


class Layouts(Course):
    def test_blackboard_with_underscores_in_the_task_and_in_a_login(self):
        download = {
            **blackboard("s_a", EARLY, {"twice.py": RIGHT}),
            **blackboard("s_b", EARLY, {"work.zip": zipped({"twice.py": HALF})}),
        }
        roster = "student,id\nStudent A,s_a\nStudent B,S_B\nStudent C,c\n"
        self.assertEqual(self.grade(download, roster=roster), {"Student A": 10, "Student B": 5, "Student C": 0})
        self.assertEqual(self.remarks, {})

    def test_blackboards_receipt_names_the_student_in_any_language(self):
        download = blackboard("2041177", EARLY, {"twice.py": RIGHT}, "Student A", word="poging")
        self.assertEqual(self.grade(download, roster=BOTH), {"Student A": 10, "Student B": 0})

    def test_code_that_was_pasted_into_blackboard_is_no_zero(self):
        self.assertEqual(self.grade({f"Lab_a_attempt_{EARLY}.txt": "Submission Field:\n" + RIGHT}), {"a": None})

    def test_a_date_in_a_files_name_does_not_make_it_blackboards(self):
        self.assertEqual(self.grade({f"a_17_901_twice_{EARLY}_final.py": RIGHT}), {"a": 10})

    def test_gradescope_with_a_team_and_a_long_history(self):
        download = gradescope((["Student A", "Student B"], RIGHT, 1), (["Student C"], HALF, 1))
        self.assertEqual(self.grade(download), {"Student A": 10, "Student B": 10, "Student C": 5})
        self.assertEqual((self.remarks, self.report["identical"]), ({}, []))

    def test_canvas_under_anonymous_grading(self):
        download = {
            "anon_kQ7xZ_901_twice.py": RIGHT,
            "LATE_anon_3mPwa_902_twice.py": HALF,
            "anon_12345_903_work.zip": zipped({"twice.py": RIGHT}),
        }
        self.assertEqual(self.grade(download), {"anon_kQ7xZ": 10, "anon_3mPwa": 5, "anon_12345": 10})
        self.assertEqual(list(self.remarks), [("late", "anon_3mPwa")])

    def test_each_platforms_export_is_a_roster(self):
        for roster, folder in (
            ('"identifier","github_username","name"\n"Student A","sa",""\n"Student B","",""\n', "t-submissions/t-sa"),
            ("LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\nA,Student,1,sa,\nB,Student,2,,\n", "sa"),
            ('"Last Name"\t"First Name"\t"Username"\n"A"\t"Student"\t"sa"\n"B"\t"Student"\t"sb"\n'.encode("utf-16"), "sa"),
            ("Name,SID,Email,Role\nStudent A,sa,,Student\nStudent B,,,Student\nTeacher,,,Instructor\n", "sa"),
            ("ID,Nom complet,Statut,Note,Max\nParticipant1,Student A,Student,,9\nParticipant2,Student B,-,,9\n", "Student A"),
            ("Username,First name,Last name,Email\ns101,Student,A,\ns102,Student,B,x\n", "s101"),
        ):  # fmt: skip
            self.assertEqual(
                self.grade({f"{folder}/twice.py": RIGHT}, roster=roster), {"Student A": 10, "Student B": 0}
            )

    def test_a_layout_that_is_not_understood_is_refused_with_its_names(self):
        for download, roster in (
            ({"submission_501/twice.py": RIGHT, "submission_502/twice.py": RIGHT}, None),
            ({"12-34 - Student A - Mar 2, 2026 1015 AM/twice.py": RIGHT, "index.html": ""}, None),
            ({"Student A - twice.py": RIGHT, "Student B - work.zip": zipped({"twice.py": RIGHT})}, None),
            ({"A_Student_sa_17/twice.py": RIGHT, "B_Student_sb_18/twice.py": RIGHT}, BOTH),
            ({"twice/a.py": RIGHT, "twice/b.py": RIGHT}, None),
            ({"a.py": RIGHT}, BOTH),
        ):
            self.assertIn(next(iter(download)).split("/")[0], self.refusal(download, roster=roster))


class Groups(Course):
    def test_each_member_gets_the_groups_grade(self):
        for red, blue in (
            (moodle("Team Red", 4, "twice.py"), "Team Blue_assignsubmission_file/twice.py"),
            ("teamred_17_901_twice.py", "teamblue_LATE_19_902_twice.py"),
            ("hw-team-red/twice.py", "hw-team-blue/twice.py"),
            ("Student B/twice.py", "Student C/twice.py"),
        ):
            grades = self.grade({red: RIGHT, blue: HALF}, roster=GROUPS)
            self.assertEqual(grades, {"Student A": 10, "Student B": 10, "Student C": 5, "Student D": 0}, red)
            self.assertEqual(self.report["identical"], [])
        self.assertIn("your group, Team Red", self.page("Student A"))

    def test_early_moodle_puts_the_group_before_each_name(self):
        download = {
            f"Red-1-Student {who}_{number}_assignsubmission_file_/twice.py": RIGHT for number, who in enumerate("AB")
        }
        self.assertEqual(self.grade(download, roster=BOTH), {"Student A": 10, "Student B": 10})
        self.assertEqual(self.report["identical"], [])

    def test_a_dash_in_a_strangers_name_is_no_group(self):
        download = {moodle("Other-Student A", 1, "twice.py"): RIGHT, moodle("Student B", 2, "twice.py"): HALF}
        self.assertEqual(self.grade(download, roster=BOTH), {"Student A": None, "Student B": 5, "Other-Student A": 10})

    def test_members_may_share_the_problems_but_not_send_two_programs_for_one(self):
        download = {"Student A/twice.py": RIGHT, "Student B/again.py": HALF}
        self.assertEqual(self.grade(download, roster=GROUPS, assignment=TWO_PROBLEMS)["Student A"], 20)
        grades = self.grade({**download, "Student B/twice.py": HALF}, roster=GROUPS, assignment=TWO_PROBLEMS)
        self.assertEqual((grades["Student A"], grades["Student B"]), (None, None))
        self.assertEqual(self.remarks["two-programs", "Team Red"]["file"], "Student A/twice.py, Student B/twice.py")

    def test_canvas_names_only_one_member_until_a_roster_gives_the_groups(self):
        download = {"teamred_17_901_twice.py": RIGHT}
        self.assertEqual(
            self.grade(download, roster=CANVAS), {"A, Student": 10, "B, Student": None, "C, Student": None}
        )
        self.assertIn(("unknown-group", "A, Student"), self.remarks)
        groups = "name,canvas_user_id,group_name\nStudent A,17,Team Red\nStudent B,18,Team Red\nStudent C,19,\n"
        self.assertEqual(self.grade(download, roster=groups), {"Student A": 10, "Student B": 10, "Student C": 0})

    def test_a_group_that_two_shards_share_merges_into_one_submission(self):
        for index in (1, 2):
            self.grade({"Team Red/twice.py": RIGHT}, roster=GROUPS, options=["--shard", f"{index}/2"])
            (self.folder / "out").rename(self.folder / str(index))
        merged = json.loads(self.call("grader", "merge", "1", "2", "--out", "out", "--format=json").stdout)
        self.assertEqual([each["total"] for each in merged["students"]], [10, 10, 0, 0])
        self.assertEqual(json.loads((self.folder / "out/twice/run.json").read_text())["records"], 1)


class Attempts(Course):
    def test_the_last_counts_and_the_teacher_is_told(self):
        for parts in (
            [{**blackboard("a", LATE, {"twice.py": HALF}), **blackboard("a", EARLY, {"twice_old.py": RIGHT})}],
            [gradescope((["a"], HALF, 10), (["a"], RIGHT, 2))],
            [{moodle("a", 1, "twice.py"): RIGHT}, {moodle("a", 1, "twice.py"): HALF}],
            [{"a_1_1000_twice-1.py": HALF}, {"a_1_901_twice.py": RIGHT}],
        ):
            self.assertEqual(self.grade(*parts), {"a": 5})
            self.assertEqual(list(self.remarks), [("several-attempts", "a")])

    def test_a_program_that_only_an_earlier_attempt_has_is_left_to_the_teacher(self):
        download = {**blackboard("a", EARLY, {"again.py": RIGHT}), **blackboard("a", LATE, {"twice.py": RIGHT})}
        self.assertEqual(self.grade(download, assignment=TWO_PROBLEMS), {"a": None})
        (decision,) = self.remarks["several-attempts", "a"]["decisions"]
        self.assertEqual(self.grade(download, assignment=f"{TWO_PROBLEMS}decisions: [{decision}]"), {"a": 30})

    def test_parts_of_a_download_add_up(self):
        parts = [{moodle("a", 1, "twice.py"): RIGHT}, {moodle("a", 1, "again.py"): RIGHT}]
        self.assertEqual((self.grade(*parts, assignment=TWO_PROBLEMS), self.remarks), ({"a": 30}, {}))


if __name__ == "__main__":
    unittest.main()
