#!/usr/bin/env python3
"""fixing.py [fix|suspects]: how often a fault's line is named and mended, and how long that takes."""

import json
import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import GRADER, run, run_chosen_rows, spread
from waiting import FAULTS, FAULTY, changed, first_time

COMPILED_FAULTS = {
    "array/Increasing.java": [
        ("tails[middle] < value", "tails[middle] <= value"),
        ("Math.max(length, low + 1)", "low + 1"),
        ("int low = 0", "int low = 1"),
        ("high = middle;", "high = middle - 1;"),
        ("int high = length", "int high = i"),
    ],
    "graph/distances.cpp": [
        ("long long through", "int through"),
        ("kFar = 1e18", "kFar = 1e9"),
        ("near[v].push_back({u, w})", "near[u].push_back({u, w})"),
        (">= best[other]) continue", ">= best[other]) break"),
        ("best[vertex] + length", "length"),
    ],
    "string/borders.c": [
        ("while (length > 0", "if (length > 0"),
        ("length = border[length - 1]", "length = 0"),
        ("length > 0 &&", "length > 1 &&"),
        ("int end = 1", "int end = 2"),
        ("end < size", "end < size - 1"),
    ],
}
# The brute forces take too long over the largest tests, which small faults do not need.
SMALL_SUITE = "tests: [{small: 40}, {random: 20, size: 30}]\n"


@dataclass
class Fault:
    problem: Path
    solution: Path
    line: int


def all_faults() -> Iterator[Fault]:
    for name, edits in {**FAULTS, **COMPILED_FAULTS}.items():
        source = FAULTY / name
        problem = Path(shutil.copytree(source.parent, source.parent.name, dirs_exist_ok=True))
        with (problem / "problem.yaml").open("a") as spec:
            spec.write(SMALL_SUITE)
        for old, new in edits:
            solution = changed(source, old, new)
            same = os.path.commonprefix([source.read_text(), solution.read_text()])
            yield Fault(problem, solution, same.count("\n") + 1)


def count_lines(title: str, named: list[tuple[int, list[int]]]) -> None:
    first = sum(lines[:1] == [true] for true, lines in named)
    among = sum(true in lines for true, lines in named)
    silent = sum(not lines for _, lines in named)
    print(f"{title}: of {len(named)} found, the true line is first for {first} and named for {among};", end=" ")
    print(f"no line is named for {silent}", flush=True)


def fix() -> None:
    named, seconds, fixes, wrong = [], [], 0, 0
    for fault in all_faults():
        timed = first_time(["fix", fault.problem, fault.solution, "--apply"])
        result = json.loads(timed.out)
        if result["verdict"] == "AC":
            continue
        named.append((fault.line, [suspect["line"] for suspect in result["suspects"]]))
        seconds.append(timed.wall)
        if result["patch"]:
            fixes += 1
            check = [GRADER, "stress", fault.problem, fault.solution, "--for=5s", "--format=json"]
            wrong += json.loads(run(check, statuses=(0, 1)).out)["verdict"] != "AC"
    count_lines("fix", named)
    print(f"{fixes} fixes, of which {wrong} fail further stress; s: {spread(seconds)}, target < 10", flush=True)


def suspects() -> None:
    """A cause's line counts too: where there is one, no suspects are looked for."""
    named, seconds = [], []
    for fault in all_faults():
        timed = first_time(["judge", fault.problem, fault.solution])
        result = json.loads(timed.out)
        if result["verdict"] != "AC":
            causes = [each for each in result["diagnostics"] if each["kind"] == "cause" and each["line"]]
            named.append((fault.line, [each["line"] for each in causes + result["suspects"]]))
            seconds.append(timed.wall)
    count_lines("judge", named)
    print(f"the whole command, s: {spread(seconds)}", flush=True)


ROWS = {function.__name__: function for function in (fix, suspects)}

if __name__ == "__main__":
    run_chosen_rows(ROWS)
