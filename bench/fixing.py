#!/usr/bin/env python3
"""fixing.py [fix|suspects|compiled]: how often a fault's line is named and mended, and how long that takes."""

import itertools
import json
import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import GRADER, row, run, run_chosen_rows, spread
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


def make_fault(name: str, old: str, new: str) -> Fault:
    source = FAULTY / name
    problem = Path(shutil.copytree(source.parent, source.parent.name, dirs_exist_ok=True))
    with (problem / "problem.yaml").open("a") as spec:
        spec.write(SMALL_SUITE)
    solution = changed(source, old, new)
    same = os.path.commonprefix([source.read_text(), solution.read_text()])
    return Fault(problem, solution, same.count("\n") + 1)


def all_faults() -> Iterator[Fault]:
    for name, edits in {**FAULTS, **COMPILED_FAULTS}.items():
        for old, new in edits:
            yield make_fault(name, old, new)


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


EDITS = itertools.count()
JAVAC = ["javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-Xlint:none", "-d", "classes"]
GCC = ["g++", "-std=gnu++20", "-O2"]


def compiled() -> None:
    """After an edit, as a user would meet it: the cache holds all but the solution's builds."""

    def fix_edited(fault: Fault) -> float:
        with fault.solution.open("a") as source:
            source.write(f"// {next(EDITS)}\n")
        timed = run([GRADER, "fix", fault.problem, fault.solution, "--format=json"], statuses=(1,))
        if not json.loads(timed.out)["patch"]:
            raise RuntimeError(f"no fix for {fault.solution}")
        return timed.wall

    def build(compiler: list[str], source: Path) -> float:
        return run([*compiler, source]).wall

    for name, number, compiler, target in (
        ("array/Increasing.java", 0, JAVAC, "<= 10"),
        ("graph/distances.cpp", 3, GCC, "none"),
    ):
        fault = make_fault(name, *COMPILED_FAULTS[name][number])
        fix_edited(fault)
        row(
            f"fix {name} against one build, s",
            partial(fix_edited, fault),
            partial(build, compiler, FAULTY / name),
            target,
            5,
        )


ROWS = {function.__name__: function for function in (fix, suspects, compiled)}

if __name__ == "__main__":
    run_chosen_rows(ROWS)
