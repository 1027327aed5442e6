"""Talks to `grader listen` on a port of its own choosing, as the browser extension would."""

import http.client
import json
import re
import shutil
import signal
import socket
import subprocess
import unittest
from pathlib import Path

import yaml
from support import HOSTILE, ROOT, Scratch

EXTENSION = {"Origin": "chrome-extension://abcdefgh", "Content-Type": "application/json"}


def problem(name="A. Sums", **more):
    tests = [{"input": "3\n1 9 1\n", "output": "11\n"}, {"input": "4\n5 2 2 7\n", "output": "16\n"}]
    return {
        "name": name,
        "url": "https://judge.example/a",
        "timeLimit": 1500,
        "memoryLimit": 128,
        "tests": tests,
        **more,
    }


class Listen(Scratch):
    def setUp(self):
        super().setUp()
        self.server = subprocess.Popen(
            ["grader", "listen", "contest", "--port", "0", "--format", "json"],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.addCleanup(self.stop)
        self.port = int(re.search(r":(\d+)", self.server.stderr.readline())[1])

    def stop(self):
        self.server.send_signal(signal.SIGINT)
        _, said = self.server.communicate()
        self.assertEqual(self.server.returncode, 130)
        self.assertNotIn("\x1b", said)

    def post(self, body, headers=EXTENSION, method="POST"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request(method, "/", body, headers)
        return connection.getresponse().status

    def send(self, message):
        self.assertEqual(self.post(json.dumps(message)), 200)
        return json.loads(self.server.stdout.readline())

    def files(self):
        return sorted(str(path.relative_to(self.folder)) for path in self.folder.rglob("*") if path.is_file())

    def test_a_problem_becomes_a_folder_that_judges(self):
        folder = self.send(problem(input={"type": "file", "fileName": "sums.in"}))["folder"]
        self.assertEqual(folder, "contest/a-sums")
        self.write(f"{folder}/a.py", "print(sum(set(map(int, open('sums.in').readlines()[1].split()))))")
        self.write(f"{folder}/brute.py", "input()\nprint(sum(map(int, input().split())))")
        judged = json.loads(self.call("prejudge", f"{folder}/a.py", "--format", "json", statuses=(1,)).stdout)
        self.assertEqual(judged["limits"], {"time_ms": 1500, "memory_kib": 128 * 1024})
        self.assertEqual((judged["input_format"], judged["counterexample"]["input"]), ("inferred", "2\n1 1\n"))

    def test_a_sample_that_is_withdrawn_goes_unless_it_was_changed(self):
        three = [{"input": f"{n}\n", "output": f"{n}\n"} for n in range(3)]
        folder = self.send(problem(tests=three))["folder"]
        self.write(f"{folder}/samples/3.ans", "mine")
        self.assertEqual(self.send(problem(tests=three[:1]))["kept"], ["samples/3.ans"])
        left = sorted(path.name for path in (self.folder / folder / "samples").iterdir())
        self.assertEqual(left, ["1.ans", "1.in", "3.ans", "3.in"])

    def test_a_folder_of_the_first_release_is_brought_up_to_date(self):
        shutil.copytree(ROOT / "tests/fixtures/released-0.1.0-class/received/sum", self.folder / "contest/sum")
        sent = self.send(problem("Sum", url="made-up", tests=[{"input": "1 2\n", "output": "3\n"}]))
        self.assertEqual((sent["folder"], sent["kept"]), ("contest/sum", []))
        self.assertFalse((self.folder / "contest/sum/samples/2.in").exists())

    def test_an_output_file_that_is_only_for_uploading_is_not_asked_for(self):
        files = {"input": {"type": "regex", "pattern": "sums_.*"}, "output": {"type": "file", "fileName": "o.txt"}}
        folder = self.send(problem(**files))["folder"]
        self.write(f"{folder}/a.py", "input()\nprint(sum(map(int, input().split())))")
        self.call("prejudge", f"{folder}/a.py")

    def test_an_interactive_problem_says_what_it_needs(self):
        folder = self.send(problem(interactive=True))["folder"]
        self.write(f"{folder}/a.py", "")
        for words in ([f"{folder}/a.py"], ["judge", folder, f"{folder}/a.py"]):
            self.assertIn("needs an interactor", self.call("prejudge", *words, statuses=(2,)).stderr)

    def test_a_contest_gets_a_folder_for_each_problem_though_a_connection_idles(self):
        with socket.create_connection(("127.0.0.1", self.port)):
            names = [
                self.send(problem(name, url=url))["folder"] for name, url in (("A", "1"), ("Б. Сумма", "2"), ("A", "3"))
            ]
        self.assertEqual(names, ["contest/a", "contest/Б-Сумма", "contest/a-2"])
        receipt = self.send(problem("Guess", interactive=True))
        self.assertFalse((self.folder / receipt["folder"] / "samples").exists())

    def test_what_the_user_changed_stays(self):
        self.send(problem())
        self.write("contest/a-sums/samples/1.ans", "mine\n")
        tests = [{"input": "1\n1\n", "output": "1\n"}] * 2
        self.assertEqual(self.send(problem(tests=tests))["kept"], ["samples/1.ans"])
        self.assertEqual((self.folder / "contest/a-sums/samples/1.ans").read_text(), "mine\n")
        self.assertEqual((self.folder / "contest/a-sums/samples/2.ans").read_text(), "1\n")
        self.write("contest/b/notes.txt", "")
        self.assertEqual(self.send(problem("B"))["folder"], "contest/b-2")

    def test_no_name_leaves_the_folder_or_becomes_more_than_text(self):
        (self.folder / "elsewhere").mkdir()
        (self.folder / "contest/linked").symlink_to(self.folder / "elsewhere")
        for name in ("../../up", "/etc/x", "..", "", "linked", "x" * 5000, "a\nreference: evil.py", "\0", HOSTILE):
            folder = self.folder / self.send(problem(name, url="u\nreference: evil.py"))["folder"]
            self.assertEqual(folder.resolve().parent, (self.folder / "contest").resolve())
            self.assertNotIn("reference", yaml.safe_load((folder / "problem.yaml").read_text()))
        self.assertEqual(self.post(json.dumps(problem(output={"type": "file", "fileName": "../x"}))), 400)
        self.assertEqual({name.split("/")[0] for name in self.files()}, {"contest"})

    def test_it_refuses_pages_large_bodies_and_nonsense_and_goes_on(self):
        for origin in ("https://page.example", "null", f"http://localhost:{self.port}"):
            self.assertEqual(self.post(json.dumps(problem()), {"Origin": origin}), 403)
        self.assertEqual(self.post(b"", {"Content-Length": str(1 << 40)}), 413)
        self.assertEqual(self.post(iter([b" " * (1 << 20)] * 17), {}), 413)
        self.assertEqual(self.post(None, {}, "GET"), 405)
        for body in ("", "[", "[" * 100000, "{}", '{"name": "a", "tests": [1]}', b"\xff"):
            self.assertEqual(self.post(body), 400)
        self.assertEqual(self.files(), [])
        self.assertEqual(self.post(json.dumps(problem()), {}), 200)

    def test_it_binds_to_loopback_alone_and_names_a_port_that_is_taken(self):
        rows = [row.split() for table in Path("/proc/net").glob("tcp*") for row in table.read_text().splitlines()]
        bound = {row[1][:-5] for row in rows if row[1].endswith(f":{self.port:04X}") and row[3] == "0A"}
        self.assertIn("0100007F", bound)
        self.assertLessEqual(bound, {"0100007F", "00000000000000000000000001000000"})
        self.assertIn(str(self.port), self.call("grader", "listen", "--port", str(self.port), statuses=(2,)).stderr)


if __name__ == "__main__":
    unittest.main()
