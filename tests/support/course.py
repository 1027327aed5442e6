"""A made-up course, for the tests of `class` that read its files with parsers that are not ours."""

import io
import json
import shutil
import zipfile

from support import Scratch

RIGHT = "print(2 * int(input()))\n"
HALF = "print(2)\n"
ONE_PROBLEM = "version: 1\ntitle: Doubles\nproblems: [{name: twice, problem: twice, files: ['twice*'], points: 10}]\n"
TWO_PROBLEMS = ONE_PROBLEM.replace("10}]", "10}, {name: again, problem: twice, files: ['again*'], points: 20}]")


def zipped(entries):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def moodle(name, number, file):
    return f"{name}_{number}_assignsubmission_file/{file}"


class Course(Scratch):
    """RIGHT earns all of a problem's points, and HALF earns half."""

    def setUp(self):
        super().setUp()
        for name, text in {"1.in": "1", "1.ans": "2", "2.in": "4", "2.ans": "8"}.items():
            self.write("twice/" + name, text)

    def run_class(self, *parts, roster=None, gradebook=None, assignment=ONE_PROBLEM, options=(), status=0, afresh=True):
        if afresh:
            shutil.rmtree(self.folder / "out", ignore_errors=True)
        self.write("a.yaml", assignment.replace("problems:", "roster: roster.csv\nproblems:") if roster else assignment)
        files = {"roster.csv": roster, "book.csv": gradebook}
        files.update({f"part{number}.zip": zipped(part) for number, part in enumerate(parts, 1)})
        for name, content in files.items():
            if content:
                (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        names = [name for name in files if name.endswith(".zip")]
        options = [*options, *(["--gradebook", "book.csv"] if gradebook else [])]
        return self.call("grader", "class", "a.yaml", *names, "--out", "out", *options, statuses=(status,))

    def grade(self, *parts, options=(), **settings):
        """Returns each student's total, and keeps the report."""
        self.report = json.loads(self.run_class(*parts, options=["--format=json", *options], **settings).stdout)
        self.remarks = {(each["code"], each["student"]): each for each in self.report["remarks"]}
        return {each["student"]: each["total"] for each in self.report["students"]}

    def refusal(self, *parts, **settings):
        message = self.run_class(*parts, status=2, **settings).stderr
        self.assertFalse((self.folder / "out").exists(), "it is refused before any work")
        return " ".join(message.split())

    def page(self, student):
        return (self.folder / f"out/feedback/{student}.html").read_text()
