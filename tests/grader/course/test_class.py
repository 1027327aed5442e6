"""`class` on archives and rosters that other programs wrote, read back with parsers that are not ours."""

import csv
import html
import io
import json
import struct
import tarfile
import unittest
import zipfile

from course import moodle, zipped
from support import ROOT, Scratch

RIGHT = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }\n'


class Class(Scratch):
    def setUp(self):
        super().setUp()
        for name, text in {"samples/1.in": "1", "samples/1.ans": "2", "2.in": "41234", "2.ans": "82468"}.items():
            self.write("twice/" + name, text)

    def grade(self, download, roster=None, more="", name="download.zip"):
        """Returns each student's total, and keeps the remarks."""
        assignment = "version: 1\nproblems: [{name: twice, problem: twice, files: ['twice.*'], points: 10}]\n"
        self.write("a.yaml", assignment + ("roster: roster.csv\n" if roster else "") + more)
        if roster:
            (self.folder / "roster.csv").write_bytes(roster if isinstance(roster, bytes) else roster.encode())
        (self.folder / name).write_bytes(download if isinstance(download, bytes) else zipped(download))
        done = self.call("grader", "class", "a.yaml", name, "--out", "out", "--format=json")
        self.remarks = {(each["code"], each["student"]): each for each in json.loads(done.stdout)["remarks"]}
        with open(self.folder / "out/grades.csv", encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, strict=True))
        self.assertEqual(list(rows[0]), ["student", "twice", "total"])
        self.assertEqual(len(list((self.folder / "out/feedback").iterdir())), len(rows))
        return {row["student"]: row["total"] for row in rows}

    def page(self, student):
        return (self.folder / f"out/feedback/{student}.html").read_text()

    def test_moodle_with_and_without_folders(self):
        download = {
            moodle("Zoë Ü", 1, "twice.c"): RIGHT,
            moodle("Two B", 2, "work.zip"): zipped({"inner.ZIP": zipped({"src\\Twice.c": RIGHT}), "__MACOSX/._x": ""}),
            "Three C_3_assignsubmission_file_twice.py": "print(2)",
            "Three C_3_assignsubmission_onlinetext_onlinetext.html": "",
        }
        roster = "student\nZoe\u0308 Ü\nB, Two\nThree C\nFour D\n"
        self.assertEqual(
            self.grade(download, roster), {"Zoe\u0308 Ü": "10", "B, Two": "10", "Three C": "5", "Four D": "0"}
        )
        self.assertEqual(list(self.remarks), [("other-file", "Three C")])

    def test_canvas_runs_names_together_and_numbers_a_file_that_is_sent_again(self):
        download = {
            "devriesone_11_901_twice-2.c": '#include "whole.h"\n',
            "devriesone_11_902_whole-1.h": RIGHT,
            "btwo_LATE_12_903_twice.c": RIGHT,
        }
        roster = 'Student,ID,Section\n    Points Possible,,\n"de Vries, One",11,x\nTwo B,12,x\n'
        self.assertEqual(self.grade(download, roster), {"de Vries, One": "10", "Two B": "10"})
        self.assertEqual(list(self.remarks), [("late", "Two B")])

    def test_github_classroom_in_a_tar_file(self):
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
            for name in ("hw-1-one-b/twice.c", "hw-1-b/.git/twice.c", "hw-1-other-b/twice.c", "hw-1-c/twice.c"):
                entry = tarfile.TarInfo("./hw-1-submissions/" + name)
                entry.size = len(RIGHT)
                archive.addfile(entry, io.BytesIO(RIGHT.encode()))
        grades = self.grade(buffer.getvalue(), "student,id\nOne,One-B\nTwo,b\nThree,c\n", name="all.tar.gz")
        self.assertEqual(grades, {"One": "10", "Two": "", "Three": "10", "hw-1-other-b": "10"})
        self.assertEqual(list(self.remarks), [("not-on-roster", "hw-1-other-b"), ("may-have-sent", "Two")])

    def test_names_in_a_windows_code_page_cost_nobody_the_points(self):
        names = {moodle("Zoë A", 1, "twice.c"): "cp850", moodle("能一", 2, "twice.c"): "shift_jis"}
        download = zipped({"#" * len(name.encode(page)): RIGHT for name, page in names.items()})
        for name, page in sorted(names.items(), key=lambda each: -len(each[0].encode(each[1]))):
            download = download.replace(b"#" * len(name.encode(page)), name.encode(page))
        grades = self.grade(download, "student\nZoë A\n能一\n")
        self.assertEqual((grades["Zoë A"], grades["能一"], len(grades)), ("10", "", 3))

    def test_a_zip_of_one_students_folder_is_that_students(self):
        for roster in (None, "student\nOne A\n"):
            self.assertEqual(self.grade({"One A/src/twice.c": RIGHT}, roster), {"One A": "10"})

    def test_thousands_of_namesakes_each_get_a_row(self):
        grades = self.grade({"Two B/twice.c": RIGHT}, "student\nTwo B\n" + "One A\n" * 2000)
        self.assertEqual(list(grades)[-1], "One A (2000)")

    def test_namesakes_are_never_merged(self):
        download = {moodle("One A", 7, "twice.c"): RIGHT, moodle("One A", 8, "twice.py"): "print(2)"}
        for roster in (None, "student\nOne A\n", "student\nOne A\nOne A\n"):
            self.assertEqual(self.grade(download, roster), {"One A (7)": "10", "One A (8)": "5"})
            self.assertIn(("same-name", "One A (8)"), self.remarks)
        grades = self.grade(download, "student,id\nOne A,Participant 8\nOne A,7\n")
        self.assertEqual(grades, {"One A (Participant 8)": "5", "One A (7)": "10"})
        del download[moodle("One A", 8, "twice.py")]
        self.assertEqual(self.grade(download, "student\nOne A\nOne A\n"), {"One A (7)": "10", "One A": ""})

    def test_a_roster_as_spreadsheets_save_it(self):
        download = {moodle("Zoë A", 1, "twice.c"): RIGHT}
        for roster in (
            "\ufeffStudent;ID\r\nZoë A;1\r\nTwo B;2\r\n;\r\n".encode(),
            "sep=;\nid; STUDENT \n1;Zoë\u00a0A\n\n2; Two  B".encode(),
            "id\tstudent\r\n1\tZoë A\r\n2\tTwo B\r\n".encode("utf-16"),
            'Class list,,\rstudent,note,\r"Zoë A","a ""b""\nc",\rTwo B\r'.encode("cp1252"),
        ):
            self.assertEqual(self.grade(download, roster), {"Zoë A": "10", "Two B": "0"}, roster)
        for roster, cause in (
            (b"name\nOne", "no column named 'student'"),
            (b"student,id\nA, One,1", "put a name with a comma in quotes"),
            (b'student\n"One\nTwo', "never closes"),
            (zipped({"sheet": ""}), "is a workbook"),
        ):
            (self.folder / "roster.csv").write_bytes(roster)
            self.assertIn(
                cause, self.call("grader", "class", "a.yaml", "download.zip", "--out", "out", statuses=(2,)).stderr
            )

    def test_a_bad_archive_costs_only_its_own_student(self):
        link = zipfile.ZipInfo("twice.c")
        link.external_attr = 0o120777 << 16
        huge = bytearray(zipped({"twice.c": RIGHT}))
        for place in (22, huge.index(b"PK\x01\x02") + 24):
            huge[place : place + 4] = struct.pack("<I", 2**30)
        deep = zipped({"twice.c": RIGHT})
        for _ in range(3):
            deep = zipped({"a.zip": deep})
        bad = {
            "cut off": (zipped({"twice.c": RIGHT})[:-30], "it is damaged"),
            "climbs": (zipped({"../../../../twice.c": RIGHT}), "leads out of its folder"),
            "absolute": (zipped({f"{self.folder}/twice.c": RIGHT}), "leads out of its folder"),
            "link": (zipped({link: "../good/twice.c"}), "it is a link"),
            "huge": (bytes(huge), "more than the limit of 256 MiB"),
            "many": (zipped({str(index): "" for index in range(20001)}), "more than the limit of 20,000 files"),
            "deep": (deep, "more than 3 archives deep"),
        }
        download = {f"{name}/work.zip": content for name, (content, _) in bad.items()}
        grades = self.grade({**download, "good/twice.c": RIGHT, "../outside/twice.c": RIGHT})
        self.assertEqual(grades, {**{name: "" for name in bad}, "good": "10"})
        for name, (_, cause) in bad.items():
            self.assertIn(cause, self.remarks["unread-file", name]["message"])
        self.assertIn(("no-student", ""), self.remarks)
        self.assertEqual(list(self.folder.rglob("twice.c")), [])

    def test_a_page_holds_nothing_of_anyone_else_and_may_keep_secrets(self):
        loud = "n = int(input())\nif n > 1: raise ValueError(n + 1)  # <img src=x>\nprint(2)\n"
        download = {"=first/twice.py": loud, "second<b>/twice.py": loud, "third/twice.py": "print(77)"}
        self.assertEqual(
            self.grade(download, more="show_secret_tests: true"), {"'=first": "5", "second<b>": "5", "third": "0"}
        )
        page = self.page("second_b_")
        for text in ("41234", "82468", "ValueError: 41235", "<mark>if n &gt; 1: raise", "5 of 10 points"):
            self.assertIn(text, page)
        for text in ("=first", "third", "identical", "<img", "<script"):
            self.assertNotIn(text, page)
        self.assertIn("second<b>/twice.py", html.unescape((self.folder / "out/report.html").read_text()))
        self.grade(download)
        for text in ("41234", "82468", "41235"):
            self.assertNotIn(text, self.page("=first"))
        self.assertIn("uncaught exception", self.page("=first"))
        self.assertIn("got       77", self.page("third"))

    def test_no_secret_comes_back_through_shrinking(self):
        spec = "version: 1\nreference: right.c\ninput: {lines: [n], vars: {n: {min: 1, max: 99999}}}\n"
        self.write("twice/problem.yaml", spec + "subtasks: [{name: all, points: 1}]")
        self.write("twice/right.c", RIGHT)
        self.write("twice/tests/a.in", "41234")
        download = {
            "secret/twice.c": RIGHT.replace("2 * n", "n == 41234 ? 0 : 2 * n"),
            "generated/twice.c": RIGHT.replace("2 * n", "n == 99999 ? 0 : 2 * n"),
        }
        self.grade(download)
        self.assertNotIn("82468", self.page("secret"))
        self.assertIn("199998", self.page("generated"))

    def test_batch_and_a_problem_may_be_archives_too(self):
        spec = (ROOT / "problems/10161/problem.yaml").read_text()
        (self.folder / "p.zip").write_bytes(zipped({"ant/problem.yaml": spec}))
        (self.folder / "all.zip").write_bytes(
            zipped({"a/ant.c": (ROOT / "problems/10161/solutions/ac/ant.c").read_text()})
        )
        self.assertIn("AC  all.zip/a/ant.c", self.call("grader", "batch", "p.zip", "all.zip", "--out", "out").stdout)
        self.assertIn("judged already", self.call("grader", "batch", "p.zip", "all.zip", "--out", "out").stderr)
        (self.folder / "p.zip").write_bytes(zipped({"problem.yaml": spec + "titel: x"}))
        self.assertIn("p.zip/problem.yaml:", self.call("grader", "verify", "p.zip", statuses=(2,)).stderr)


if __name__ == "__main__":
    unittest.main()
