#!/usr/bin/env python3
"""Compares the grader's measurements with what a program reads from its own clock and /proc."""

import json
from pathlib import Path
from typing import Any

from measure import GRADER, ROOT, run, scratch, spread

ROUNDS = 20


def judged(milliseconds: int, mebibytes: int, limit: str) -> Any:
    Path("input").write_text(f"{milliseconds} {mebibytes}\n")
    command = [
        GRADER,
        "run",
        "tests",
        ROOT / "tests/fixtures/self_measuring.c",
        "--input",
        "input",
        "--time-limit",
        limit,
        "--format",
        "json",
    ]
    return json.loads(run(command, statuses=(0, 1)).out)


def main() -> None:
    Path("tests").mkdir()
    for name in ("1.in", "1.ans"):
        Path("tests", name).write_text("0 0\n")
    for milliseconds, mebibytes in ((0, 0), (250, 20), (0, 200)):
        cpu, memory = [], []
        for report in (judged(milliseconds, mebibytes, "5s") for _ in range(ROUNDS)):
            own_microseconds, own_kib = map(int, report["run"]["actual"].split())
            cpu.append(report["tests"][0]["cpu_ms"] - own_microseconds / 1000)
            memory.append(report["tests"][0]["memory_kib"] - own_kib)
        print(f"{milliseconds} ms and {mebibytes} MiB: CPU error {spread(cpu)} ms, memory error {spread(memory)} KiB")
    late = [judged(9000, 0, "300ms")["tests"][0]["cpu_ms"] - 300 for _ in range(ROUNDS)]
    print(f"a spinning program is stopped {spread(late)} ms past its limit")


if __name__ == "__main__":
    with scratch():
        main()
