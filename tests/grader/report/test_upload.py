"""Holds upload/ to the rules by which Moodle and Canvas import.

Moodle's are those of mod/assign/feedback/offline/importgradeslib.php, lib/csvlib.class.php and
mod/assign/feedback/file/importziplib.php. Canvas's are those of lib/gradebook_importer.rb.
"""

import csv
import io
import re
import unittest
import zipfile

from course import HALF, ONE_PROBLEM, RIGHT, Course, moodle

ENGLISH = {
    "id": "Identifier",
    "grade": "Grade",
    "modified": "Last modified (grade)",
    "word": "Participant ",
    "point": ".",
}
GERMAN = {
    "id": "ID",
    "grade": "Bewertung",
    "modified": "Zuletzt geändert (Bewertung)",
    "word": "Teilnehmer/in",
    "point": ",",
}
JAPANESE = {"id": "識別子", "grade": "評点", "modified": "最終更新日時 (評定)", "word": "参加者", "point": "."}
QUARTER = "decisions: [{student: Student B, points: 2.25}]\n"


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def parsed(text, separator=","):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline=""), delimiter=separator, strict=True))


def worksheet(students, site=ENGLISH, named=True, most=10):
    """A student is a number, a name and a mark, and may have a group."""
    grouped = len(students[0]) > 3
    rows = [
        [site["id"], *["N", "M"] * named, "S", *["G"] * grouped, site["grade"], "X", "C", "T", site["modified"], "F"]
    ]
    for number, name, mark, *group in students:
        person = [name, "00123"] if named else []
        maximum = f"{most}{site['point']}00"
        rows.append(
            [f"{site['word']}{number}", *person, "-", *group, mark, maximum, "Y", ' <p>a,\n"b"</p> ', "-", "=1"]
        )
    return rows


def gradebook(students, most="10.00", split=False):
    """A student is a number, a name and a mark."""
    names = ["LastName", "FirstName"] if split else ["Student"]
    rows = [
        [*names, "ID", "SIS Login ID", "Section", "Doubles 2 (54)", "Doubles (55)", "Current Score"],
        [*[""] * len(names), "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", *[""] * len(names), "", "", "99.00", most, "(read only)"],
    ]
    for number, name, mark in students:
        rows.append([*(name.split(", ") if split else [name]), str(number), "", "A; B", "12.50", mark, "07"])
    return rows


class Upload(Course):
    def uploaded(self):
        return (self.folder / "out/upload/grades.csv").read_bytes().decode("utf-8")

    def assert_only_grades_changed(self, before, after, column):
        self.assertEqual(*([row[:column] + row[column + 1 :] for row in rows] for rows in (before, after)))

    def import_into_moodle(self, before, site=ENGLISH):
        """By participant, the grade that Moodle reads. It takes commas and UTF-8, and finds columns by name."""
        header, *rows = parsed(self.uploaded())
        self.assertEqual({len(row) for row in rows}, {len(header)})
        self.assertIn(site["modified"], header)
        self.assert_only_grades_changed(before, [header, *rows], header.index(site["grade"]))
        grades = {}
        for row in (dict(zip(header, row)) for row in rows):
            grade = row[site["grade"]].replace(site["point"], ".")
            grades[int(row[site["id"]][len(site["word"]) :])] = float(grade) if grade else None
        return grades

    def import_pages_into_moodle(self):
        """By participant. A folder's name is split at underscores: the name, the number and the plugin."""
        pages = {}
        with zipfile.ZipFile(self.folder / "out/upload/feedback.zip") as archive:
            for path in archive.namelist():
                folder, file = path.split("/")
                name, number, *plugin = folder.split("_", 4)
                self.assertEqual((plugin[:2], file), (["assignsubmission", "file"], "feedback.html"))
                self.assertRegex(name, r"^\w[\w ]*$")
                pages[int(number)] = archive.read(path).decode()
        return pages

    def import_into_canvas(self, before):
        """By user, the grade that Canvas reads. The last point or comma of a number starts its decimals."""
        lines = self.uploaded().splitlines()[:3]
        widths = {mark: {len(parsed(line, mark)[0]) for line in lines} for mark in ";,"}
        steady = {mark: min(found) if len(found) == 1 else 0 for mark, found in widths.items()}
        header, *rows = parsed(self.uploaded(), ";" if steady[";"] > steady[","] else ",")
        self.assertRegex(" ".join(header), r"^(Student|LastName FirstName) ID .*Section ")
        column = header.index("Doubles (55)")
        self.assert_only_grades_changed(before, [header, *rows], column)
        self.assertEqual(rows[:2], before[1:3])
        marks = {int(row[header.index("ID")]): row[column] for row in rows[2:]}
        return {
            user: float(mark.replace(",", ".")) if re.fullmatch("[0-9.,]+", mark) else mark
            for user, mark in marks.items()
        }


class Moodle(Upload):
    def test_a_worksheet_in_any_language_goes_back_with_its_grades(self):
        download = {
            moodle("Student A", 17, "twice.py"): RIGHT,
            moodle("Student E", 21, "twice.py"): RIGHT,
            moodle("Student E", 21, "twice2.py"): HALF,
            moodle("Student F", 22, "twice.py"): HALF,
        }
        for site in (ENGLISH, GERMAN, JAPANESE):
            eight = f"8{site['point']}00"
            rows = worksheet(
                [(17 + i, f"Student {who}", eight if who in "DEF" else "") for i, who in enumerate("ABCDEF")], site
            )
            self.grade(download, gradebook="\ufeff" + as_csv(rows), assignment=ONE_PROBLEM + QUARTER)
            self.assertEqual(self.import_into_moodle(rows, site), {17: 10, 18: 2.25, 19: 0, 20: 8, 21: 8, 22: 5})
            self.assertCountEqual(
                self.remarks,
                [("two-programs", "Student E"), ("mark-kept", "Student D"), ("mark-replaced", "Student F")],
            )
        pages = self.import_pages_into_moodle()
        self.assertEqual(pages, {17 + i: self.page(f"Student {who}") for i, who in enumerate("ABCDEF")})
        self.assertIn("That mark stays", pages[20])

    def test_a_worksheet_that_a_spreadsheet_has_saved_goes_back_as_moodle_reads_it(self):
        rows = worksheet([(17, "Zoë A", "10,00"), (18, "Student B", "10,00")], GERMAN)
        for saved in (
            ("sep=;\r\n" + as_csv(rows, ";") + ";;;\r\n").encode("cp1252"),
            as_csv(rows, "\t").encode("utf-16"),
        ):
            self.grade({moodle("Zoë A", 17, "twice.py"): HALF}, gradebook=saved)
            self.assertEqual(self.import_into_moodle(rows, GERMAN), {17: 5, 18: 10})

    def test_a_submission_that_came_after_the_download_is_no_zero(self):
        rows = worksheet([(17, "A", ""), (18, "B", ""), (19, "C", "")], GERMAN)
        for row, date in zip(rows, ("D", "Montag, 2. März 2026, 09:15", "Dienstag, 3. März 2026, 23:59", "-")):
            row.insert(-3, date)
        self.grade({moodle("A", 17, "twice.py"): RIGHT}, gradebook=as_csv(rows))
        self.assertEqual(self.import_into_moodle(rows, GERMAN), {17: 10, 18: None, 19: 0})

    def test_a_changed_name_goes_by_the_number_once_another_student_confirms_the_numbers(self):
        rows = worksheet([(1, "A", ""), (2, "B", "")])
        self.grade({moodle("Earlier name", 2, "twice.py"): HALF}, gradebook=as_csv(rows))
        self.assertEqual(self.import_into_moodle(rows), {1: None, 2: None})
        self.grade(
            {moodle("Earlier name", 2, "twice.py"): HALF, moodle("A", 1, "twice.py"): RIGHT}, gradebook=as_csv(rows)
        )
        self.assertEqual(self.import_into_moodle(rows), {1: 10, 2: 5})

    def test_another_sections_group_gets_no_zero(self):
        rows = worksheet([(1, "A", "", "Red"), (2, "B", "", "Red"), (3, "C", "", "Blue")])
        self.grade({moodle("Red", 9, "twice.py"): RIGHT}, gradebook=as_csv(rows), roster="student\nA\n")
        self.assertEqual(self.import_into_moodle(rows), {1: 10, 2: 10, 3: None})

    def test_a_groups_number_is_not_taken_for_a_participants(self):
        default = "Standard-Gruppe"
        rows = worksheet(
            [(4, "A", "", "Blue"), (5, "B", "", "Red_1"), (6, "C", "", "Red_1"), (7, "D", "", default)], GERMAN
        )
        download = {moodle("Red 1", 4, "twice.py"): RIGHT, f"{default}_assignsubmission_file/twice.py": HALF}
        self.grade(download, gradebook=as_csv(rows))
        self.assertEqual(self.import_into_moodle(rows, GERMAN), {4: 0, 5: 10, 6: 10, 7: 5})
        self.assertEqual(sorted(self.import_pages_into_moodle()), [4, 5, 6, 7])

    def test_blind_marking_and_namesakes_go_by_the_number(self):
        for site, name, named in ((GERMAN, "Teilnehmerin", False), (JAPANESE, "匿名", True), (ENGLISH, "A", True)):
            rows = worksheet([(number, "A", "") for number in (7, 8, 9)], site, named)
            self.grade({moodle(name, 9, "twice.py"): RIGHT, moodle(name, 7, "twice.py"): HALF}, gradebook=as_csv(rows))
            self.assertEqual(self.import_into_moodle(rows, site), {7: 5, 8: 0, 9: 10}, name)

    def test_a_name_can_neither_leave_its_folder_nor_take_anothers_page(self):
        rows = worksheet([(17, "../x_18_assignsubmission_file/<b>", ""), (18, "=1+1", ""), (19, "...", "")])
        self.grade({"1 1_18_assignsubmission_file_/twice.py": RIGHT}, gradebook=as_csv(rows))
        self.assertEqual(self.import_into_moodle(rows), {17: 0, 18: 10, 19: 0})
        pages = self.import_pages_into_moodle()
        self.assertEqual([number for number in pages if "10 of 10" in pages[number]], [18])
        self.assertIn("&lt;b&gt;</h1>", pages[17])
        with zipfile.ZipFile(self.folder / "out/upload/feedback.zip") as archive:
            self.assertIn("1 1_18_assignsubmission_file_/feedback.html", archive.namelist(), "as this Moodle names it")

    def test_a_worksheet_that_does_not_fit_is_refused(self):
        download = {moodle("Student A", 17, "twice.py"): RIGHT}
        scaled = [[cell.replace("10.00", "no\nyes") for cell in row] for row in worksheet([(17, "Student A", "")])]
        for rows, cause in (
            (worksheet([(17, "Student A", "")], most=100), "is 100, and the assignment's problems have 10"),
            (worksheet([(99, "Student A", "")]), "another assignment"),
            (scaled, "grade by points"),
            ([["student"], ["Student A"]], "neither Moodle's grading worksheet nor Canvas's gradebook"),
        ):
            self.assertIn(cause, self.refusal(download, gradebook=as_csv(rows)))

    def test_shards_merge_into_the_same_upload_and_no_stale_one_stays(self):
        download = {moodle("A", 1, "twice.py"): RIGHT, moodle("B", 2, "twice.py"): RIGHT + "\n\n"}
        book = as_csv(worksheet([(1, "A", ""), (2, "B", "")]))
        for index in (1, 2):
            self.grade(download, gradebook=book, options=["--shard", f"{index}/2"])
            self.assertEqual(self.report["upload"], [])
            (self.folder / "out").rename(self.folder / str(index))
        self.call("grader", "merge", "1", "2", "--out", "merged")
        self.grade(download, gradebook=book)
        for name in ("upload/grades.csv", "upload/feedback.zip"):
            self.assertEqual((self.folder / "merged" / name).read_bytes(), (self.folder / "out" / name).read_bytes())
        self.grade(download, afresh=False)
        self.assertEqual(list((self.folder / "out/upload").iterdir()), [])

    def test_an_upload_that_the_teacher_has_edited_is_not_replaced(self):
        download, book = {moodle("A", 1, "twice.py"): RIGHT}, as_csv(worksheet([(1, "A", "")]))
        self.grade(download, gradebook=book)
        self.write("out/upload/grades.csv", "mine")
        self.run_class(download, gradebook=book, afresh=False, status=2)
        self.assertEqual(self.uploaded(), "mine")


class Canvas(Upload):
    def test_only_the_assignments_column_changes(self):
        marks = ["", "", "", "8.00", "EX", "N/A", "EX", "3.00"]
        students = [(17 + i, f"{who}, Student", mark) for i, (who, mark) in enumerate(zip("ABCDEFGH", marks))]
        download = {
            "astudent_17_901_twice.py": RIGHT,
            "gstudent_23_902_twice.py": RIGHT,
            "hstudent_24_text.html": RIGHT,
        }
        for split, separator, most in ((False, ",", "10.00"), (True, ",", "10,00"), (False, ";", "10,00")):
            rows = gradebook(students, most, split)
            self.grade(download, gradebook=as_csv(rows, separator), assignment=ONE_PROBLEM + QUARTER)
            expected = {17: 10, 18: 2.25, 19: 0, 20: 8, 21: "EX", 22: "N/A", 23: "EX", 24: 3}
            self.assertEqual(self.import_into_canvas(rows), expected)
            self.assertEqual(self.report["upload"], ["upload/grades.csv"])

    def test_a_roster_adds_the_groups_and_leaves_other_sections_alone(self):
        rows = gradebook(
            [(17, "A, Student", ""), (18, "B, Student", ""), (19, "C, Student", ""), (20, "D, Student", "")]
        )
        roster = "student,group\nStudent A,Red\nStudent B,Red\nStudent C,\n"
        self.grade({"red_18_901_twice.py": RIGHT}, gradebook=as_csv(rows), roster=roster)
        self.assertEqual(self.import_into_canvas(rows), {17: 10, 18: 10, 19: 0, 20: ""})

    def test_one_who_is_in_no_row_is_pointed_out(self):
        rows = gradebook([(17, "A, Student", "")])
        self.grade({"astudent_99_901_twice.py": RIGHT}, gradebook=as_csv(rows))
        self.assertEqual(self.import_into_canvas(rows), {17: ""})
        self.assertIn(("not-in-gradebook", "astudent"), self.remarks)

    def test_a_gradebook_that_does_not_fit_is_refused(self):
        book = as_csv(gradebook([(17, "A, Student", "")]))
        for file, text, cause in (
            (
                "astudent_17_901_twice.py",
                book.replace("10.00", "12.00"),
                "is 12, and the assignment's problems have 10",
            ),
            ("astudent_17_901_twice.py", book.replace("Doubles (", "Sums ("), "one of these: 'Doubles 2', 'Sums'"),
            ("astudent_17_901_twice.py", book.replace("Doubles 2", "Doubles"), "such as 'Doubles (54)'"),
            ("astudent_17_901_twice.py", book + "Exported on Monday\r\n", "'Exported on Monday' has no number"),
            ("anon_kQ7xZ_901_twice.py", book, "while an assignment is anonymous"),
        ):
            self.assertIn(cause, self.refusal({file: RIGHT}, gradebook=text))


if __name__ == "__main__":
    unittest.main()
