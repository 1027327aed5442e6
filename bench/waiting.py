#!/usr/bin/env python3
"""waiting.py [faults|guessed|search|brute|slow]: how long a verdict takes, for faulty, right and slow solutions."""

import json
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from measure import BUILD, GRADER, ROOT, Command, Run, row, run, run_chosen_rows, spread

FAULTY = ROOT / "bench/faulty"
FAULTS = {
    "array/increasing.py": [
        ("bisect_left", "bisect_right"),
        ("tails[place] = value", "tails[-1] = value"),
        ("tails[place] = value", "tails[place:] = [value]"),
        ("tails: list[int] = []", "tails = [-(10**9)]"),
        ("tails[place] = value", "tails[place] = value if place < 4 else tails[place]"),
    ],
    "graph/distances.py": [
        ("FAR = 10**18", "FAR = 2**31"),
        ("min(w, near[u].get(v, FAR))", "w"),
        ("near[u][v] = near[v][u] =", "near[u][v] ="),
        ("so_far + length < distance[other]", "distance[other] == FAR"),
        ("so_far > distance[vertex]:\n        continue", "so_far > distance[vertex]:\n        break"),
    ],
    "string/borders.py": [
        ("while length > 0", "if length > 0"),
        ("length = border[length - 1]", "length = 0"),
        ("length = border[length - 1]", "length -= 1"),
        ("while length > 0", "while length > 1"),
        ("range(1, len(text))", "range(2, len(text))"),
    ],
}
SEEDS = (1, 2, 3)
# As a statement would give them.
SAMPLES = {
    "array": ["8\n7 3 5 3 6 2 9 8\n", "1\n5\n", "6\n-1000000000 4 4 1000000000 0 7\n"],
    "graph": [
        "4 4\n1 2 6\n1 3 2\n3 2 3\n1 3 4\n",
        "3 1\n2 2 1\n",
        "6 6\n2 1 1000000000\n2 3 1000000000\n3 4 7\n4 5 1\n6 5 3\n4 6 20\n",
    ],
    "string": ["abacaba\n", "aaa\n", "abcabcabdabc\n"],
}

SHELLS, RINGS = ROOT / "bench/slow/count_shells.cpp", ROOT / "bench/slow/count_rings.cpp"
ANT, SPIRAL = ROOT / "problems/10161/solutions", ROOT / "problems/10920/solutions"
HANG_TARGET, TIME_OUT_TARGET, STEPPING_TARGET = "<= 12", "<= 8", "<= 4"


def changed(source: Path, old: str, new: str) -> Path:
    text = source.read_text()
    if old not in text:
        sys.exit(f"{source} does not hold {old}")
    copy = Path(f"changed_{source.name}")
    copy.write_text(text.replace(old, new))
    return copy


def first_time(command: Command) -> Run:
    """With no answers, builds or failing input from an earlier command."""
    shutil.rmtree("cache", ignore_errors=True)
    return run([GRADER, *command, "--format=json"], statuses=(0, 1))


def summarise(title: str, results: list[Run]) -> None:
    found = [example for each in results if (example := json.loads(each.out)["counterexample"])]
    complete = sum(example["shrinking"] == "complete" for example in found)
    print(f"{title}, s: {spread([each.wall for each in results])}, target < 2;", end=" ")
    print(f"of {len(results)}, {len(found)} found and {complete} fully shrunk", flush=True)


def faults() -> None:
    for command in (["judge"], ["stress"], ["stress", "--cold"]):
        results = [
            first_time([*command, (FAULTY / name).parent, changed(FAULTY / name, old, new), "--seed", seed])
            for name, edits in FAULTS.items()
            for old, new in edits
            for seed in (SEEDS if command == ["stress"] else SEEDS[:1])
        ]
        summarise(" ".join(command), results)


def guessed() -> None:
    """With three samples and the brute force beside the solution, and no spec."""
    results = []
    for name, edits in FAULTS.items():
        source = FAULTY / name
        folder = Path(source.parent.name)
        folder.mkdir()
        brute = shutil.copy(source.with_stem(f"{source.stem}_brute"), folder / "brute.py")
        for number, text in enumerate(SAMPLES[folder.name]):
            (folder / f"{number}.in").write_text(text)
            answer = subprocess.run([sys.executable, brute], input=text, capture_output=True, text=True, check=True)
            (folder / f"{number}.out").write_text(answer.stdout)
        results += [first_time(["judge", changed(source, *edit).replace(folder / "a.py")]) for edit in edits]
    summarise("judge with no spec", results)


def search() -> None:
    """What the search after a suite adds for a right solution: a suite of one test, with it and without."""
    examples = ROOT / "problems/examples"
    solutions = {FAULTY / name: (FAULTY / name).parent for name in FAULTS}
    solutions |= {solution: solution.parents[2] for solution in sorted(examples.glob("*/solutions/ac/*"))}
    for solution, problem in solutions.items():
        copy = shutil.copytree(problem, Path(problem.name), dirs_exist_ok=True)
        spec = (problem / "problem.yaml").read_text()
        (copy / "tests").mkdir(exist_ok=True)
        (copy / "tests/1.in").write_text(run([BUILD / "bin/testgen", problem, "--kind", "edge"]).out)
        walls = []
        for tests in ("[{small: 1}]", "[]"):
            (copy / "problem.yaml").write_text(f"{spec}tests: {tests}\n")
            walls.append([run([GRADER, "judge", copy, solution, "--seed", seed]).wall for seed in (0, *SEEDS)][1:])
        added = [searched - plain for searched, plain in zip(*walls, strict=True)]
        print(f"the search for {problem.name}/{solution.name}, s: {spread(added)}, target <= 1.5", flush=True)


def brute() -> None:
    """A right solution with the brute force, against the same with itself as the reference."""

    def wait(problem: Path, solution: Path) -> float:
        return first_time(["judge", problem, solution]).wall

    for name in FAULTS:
        solution = FAULTY / name
        quick = Path(shutil.copytree(solution.parent, solution.parent.name))
        shutil.copy(solution, quick / f"{solution.stem}_brute.py")
        slow_wait, quick_wait = partial(wait, solution.parent, solution), partial(wait, quick, solution)
        row(f"{name} with a slow and a quick reference, s", slow_wait, quick_wait, "<= 1.5", 3)


def cost(title: str, problem: int, solution: Path, verdict: str, target: str) -> None:
    results = [first_time(["judge", problem, solution]) for _ in range(3)]
    if any(json.loads(each.out)["verdict"] != verdict for each in results):
        sys.exit(f"{title} on {problem} is not {verdict}")
    print(f"{title} on {problem}, CPU s: {spread([each.cpu for each in results])}, target {target}", flush=True)


def slow() -> None:
    hang = "    for (volatile long long spin = {}; spin > 1000000;) {{}}\n    std::printf"
    cost("a hang", 10161, changed(SHELLS, "    std::printf", hang.format("n")), "TLE", HANG_TARGET)
    cost("a hang", 10920, changed(RINGS, "    std::printf", hang.format("p")), "TLE", HANG_TARGET)
    for problem, solutions, stepping in ((10161, ANT, SHELLS), (10920, SPIRAL, RINGS)):
        cost("an O(N) walk", problem, solutions / "tle/walk.cpp", "TLE", TIME_OUT_TARGET)
        cost("O(sqrt N) in C++", problem, stepping, "AC", STEPPING_TARGET)
        cost("O(sqrt N) in Python", problem, solutions / "ac" / stepping.with_suffix(".py").name, "AC", STEPPING_TARGET)


ROWS = {function.__name__: function for function in (faults, guessed, search, brute, slow)}

if __name__ == "__main__":
    run_chosen_rows(ROWS)
