#!/usr/bin/env python3
"""same_grades.py: grades one class five times, with other --jobs and beside busy loops, and compares what it finds."""

import csv
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

from measure import GRADER, ROOT, run, scratch

RUNS = [(1, False), (2, False), (8, False), (2, True), (8, True)]
TRIANGLE_SPEC = "version: 1\nreference: right.py\ninput: {cases: eof, lines: [n], vars: {n: 1..10000}}\n"
QUICK, SLOW = "n * (n + 1) // 2", "sum(i for i in range(n + 1))"


def triangle(total: str, wrong_at: int = 0) -> str:
    return f"import sys\nfor n in map(int, sys.stdin):\n    print({total} + (n == {wrong_at}))\n"


def hand_in(student: int, name: str, text: str) -> None:
    folder = Path(f"download/Student {student:02}")
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)


def write_class() -> None:
    """Each filed solution of the shipped problems, and pairs of a quick and a slow program with the same answers."""
    Path("triangle").mkdir()
    Path("triangle/problem.yaml").write_text(TRIANGLE_SPEC)
    Path("triangle/right.py").write_text(triangle(QUICK))
    pairs = [triangle(total, wrong_at) for wrong_at in (0, 5003, 9001, 9973) for total in (QUICK, SLOW)]
    for student, source in enumerate(pairs):
        hand_in(student, "triangle.py", source)
    for problem in ("10161", "10920"):
        for student, filed in enumerate(sorted((ROOT / "problems" / problem).glob("solutions/*/*"))):
            hand_in(student, f"{problem}{filed.suffix}", filed.read_text())
    names = ("triangle", "10161", "10920")
    problems = [{"name": name, "problem": name, "files": [f"{name}.*"], "points": 10} for name in names]
    Path("assignment.yaml").write_text(json.dumps({"version": 1, "problems": problems}))


def grade(jobs: int, is_busy: bool) -> list[list[str]]:
    shutil.rmtree("out", ignore_errors=True)
    loops = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in os.sched_getaffinity(0) if is_busy]
    try:
        wall = run([GRADER, "class", "assignment.yaml", "download", "--out", "out", "--jobs", jobs]).wall
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()
    lines = [line for file in Path("out").glob("*/results.jsonl") for line in file.read_text().splitlines()]
    verdicts = Counter(json.loads(line)["verdict"] for line in lines)
    print(f"{jobs} jobs{', busy' if is_busy else ''}: {wall:.0f} s, {sorted(verdicts.items())}", flush=True)
    suspects = [
        [record["solution"], f"line {suspect['line']}", suspect["reason"]]
        for record in map(json.loads, sorted(lines))
        for suspect in record["suspects"]
    ]
    return [*csv.reader(Path("out/grades.csv").read_text("utf-8-sig").splitlines()), *suspects]


def main() -> None:
    with scratch():
        write_class()
        tables = [grade(jobs, is_busy) for jobs, is_busy in RUNS]
    print("\n".join(", ".join(row) for row in tables[0]))
    if any(table != tables[0] for table in tables):
        sys.exit("The grades or the suspects differ.")
    print("The grades and the suspects are the same in every run.")


if __name__ == "__main__":
    main()
