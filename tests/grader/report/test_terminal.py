"""What a user sees on a terminal, and when."""

import os
import pty
import re
import select
import signal
import unittest

from support import Scratch

SPEC = """version: 1
title: Sum
reference: right.py
input: {lines: [n, "a[n]"], vars: {n: {min: 60, max: 200}, a: {min: 0, max: 1e9}}}
"""
RIGHT = "input()\nvalues = list(map(int, input().split()))\nprint(sum(values))\n"
# Its naps make shrinking last, and do not count against a candidate's CPU time.
WRONG = RIGHT + "if len({v for v in values if v > 10**6}) > 40:\n    print(0)\n    __import__('time').sleep(0.05)\n"
PATIENCE_SECONDS = 120


class Terminal(Scratch):
    def start(self, *words):
        self.write("sum/problem.yaml", SPEC)
        self.write("sum/right.py", RIGHT)
        self.write("wrong.py", WRONG)
        self.shown = ""
        self.process, self.terminal = pty.fork()
        if self.process == 0:
            os.chdir(self.folder)
            environment = {**self.environment, "NO_COLOR": "1", "TERM": "xterm"}
            os.execvpe("grader", ["grader", *words, "sum", "wrong.py", "--shrink-for=10m", "--seed=1"], environment)
        self.addCleanup(self.end)

    def end(self):
        if self.process:
            os.kill(self.process, signal.SIGTERM)
            os.waitpid(self.process, 0)
        os.close(self.terminal)

    def read_some(self):
        """False once the command has gone."""
        self.assertTrue(select.select([self.terminal], [], [], PATIENCE_SECONDS)[0], self.shown)
        try:
            self.shown += os.read(self.terminal, 65536).decode(errors="replace")
        except OSError:
            return False
        return True

    def sizes_so_far(self):
        sizes = re.findall(r"shrinking the failing input: ([\d,]+) bytes", self.shown)
        return sorted({int(size.replace(",", "")) for size in sizes})

    def press_ctrl_c(self):
        """Returns the exit status as a shell gives it."""
        os.write(self.terminal, b"\x03")
        while self.read_some():
            pass
        status = os.waitstatus_to_exitcode(os.waitpid(self.process, 0)[1])
        self.process = 0
        return 128 - status if status < 0 else status

    def check_early_verdict_and_interrupt(self, *command):
        self.start(*command)
        while len(self.sizes_so_far()) < 3:
            self.assertTrue(self.read_some(), self.shown)
        self.assertIn("Wrong answer (WA) on", self.shown)
        self.assertNotIn("saved as", self.shown)
        largest = self.sizes_so_far()[-1]

        self.assertEqual(self.press_ctrl_c(), 130)
        self.assertEqual(self.shown.count("Wrong answer (WA) on"), 1)
        self.assertIn("Ctrl-C ended the search", self.shown)
        self.assertIn("saved as wrong.fail.in", self.shown)
        self.assertLess((self.folder / "wrong.fail.in").stat().st_size, largest)
        again = self.call("grader", "run", "sum", "wrong.py", "--input", "wrong.fail.in", statuses=(1,))
        self.assertIn("(WA)", again.stdout)

    def test_judge_shows_its_verdict_first_and_ctrl_c_keeps_the_smallest_input_so_far(self):
        self.check_early_verdict_and_interrupt("judge")

    def test_so_does_stress(self):
        self.check_early_verdict_and_interrupt("stress", "--for=10m")


if __name__ == "__main__":
    unittest.main()
