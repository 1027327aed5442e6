#!/usr/bin/env python3
"""warm.py [ROW...]: the rate of `stress` with one tiny case a run, on one core, beside a bare loop."""

import json
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import GRADER, ROOT, chosen, row, run, scratch

TINY = ROOT / "bench/tiny"
CPP, PYTHON, JAVA = TINY / "sum.cpp", TINY / "sum.py", TINY / "Sum.java"
ROWS = {"cpp": (CPP, CPP), "mixed": (CPP, PYTHON), "python": (PYTHON, PYTHON), "java": (JAVA, CPP)}


def stress_rate(solution: Path, reference: Path, *options: str) -> float:
    """The whole command is timed, with its start and the runs that it repeats cold."""
    result = run([GRADER, "stress", TINY, solution, "--against", reference, "--for=5s", "--format=json", *options])
    return float(json.loads(result.out)["runs"]) / result.wall


def seconds_a_run(source: Path) -> float:
    """In a bare loop that forks a warm process. For Java, in a fresh JVM."""
    if source == JAVA:
        return run(["sh", "-c", "for i in 1 2 3 4 5; do java -XX:+UseSerialGC -XX:-UsePerfData Sum <in; done"]).wall / 5
    runs = 2000
    loop = ["./fork_loop"] if source == CPP else ["python3", "-E", "-s", f"{TINY}/fork_loop.py", str(source)]
    return float(run(["sh", "-c", '"$@" <in', "sh", *loop, runs]).out) / runs


def bare_rate(solution: Path, reference: Path) -> Callable[[], float]:
    return lambda: 1 / (seconds_a_run(solution) + seconds_a_run(reference))


def main() -> None:
    names = chosen(ROWS, "rows")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with scratch():
        Path("in").write_text("6\n310 4 999 27 0 512\n")
        run(["g++", "-O2", CPP, TINY / "fork_loop.cpp", "-Wl,--wrap=main", "-o", "fork_loop"])
        run(["javac", "-d", ".", JAVA])
        for name in names:
            solution, reference = ROWS[name]
            title = f"{solution.name} against {reference.name}, runs/s"
            target = ">= 20 (fresh JVMs)" if solution == JAVA else ">= 0.6"
            row(title, partial(stress_rate, solution, reference), bare_rate(solution, reference), target, 3)
            print(f"  with --cold: {stress_rate(solution, reference, '--cold'):,.0f}", flush=True)


if __name__ == "__main__":
    main()
