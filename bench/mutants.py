#!/usr/bin/env python3
"""mutants.py [PROBLEM...]: does any mutant that changes behaviour get past the judge?

A mutant changes one operator, constant or type in a correct C or C++ solution. On the two UVa problems, `judge`
alone must reject it. On the others, `judge` and ten seconds of `stress` must. What they accept goes on to searches
that share nothing with them: proofs over parts of the domain, and the plain generators of plain_inputs.py.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measure import GRADER, ROOT, chosen, run, scratch
from plain_inputs import plain_inputs

SWAPS = {
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "%": ["/"],
    "<": ["<=", ">"],
    "<=": ["<"],
    ">": [">=", "<"],
    ">=": [">"],
    "==": ["!="],
    "!=": ["=="],
    "&&": ["||"],
    "-=": ["+="],
    "++": ["--"],
    "long long": ["int", "unsigned", "short"],
    "long": ["int", "short"],
    "double": ["float"],
    "max": ["min"],
    "+=": ["=", "-="],
}
TOKEN = re.compile(r'"[^"]*"|/\*.*?\*/|#.*|static_cast<|>\(|long long|[A-Za-z_]\w*|\d+|[-+<>=!]=|&&|\+\+|\S')
CORE_CASES = 400
MISSED = "MISSED"


@dataclass
class Problem:
    folder: str
    solutions: str
    proofs: list[str]
    may_stress: bool = True
    time_limit: str = "1s"


KNOWN = "tests/fixtures/problems/"
PROBLEMS = {
    "10161": Problem("problems/10161", "solutions/ac/*.c*", ["N=1..2e7", "N=1.99e9..2e9"], False, "300ms"),
    "10920": Problem("problems/10920", "solutions/ac/*.c*", ["SZ=1..399", "SZ=99999 P=9.99e9..1e10"], False, "300ms"),
    "array": Problem("problems/examples/max-subarray", "solutions/ac/kadane.cpp", ["n=1..4 a=-2..2"]),
    "string": Problem(KNOWN + "uva-10405", "right.cpp", ["s=0..1 t=0..1"]),
    "digits": Problem(KNOWN + "uva-10106", "right.cpp", ["x=1..3 y=1..3"]),
    "paths": Problem(KNOWN + "cses-1671", "right.cpp", ["n=1..3 m=1..3 c=1..2"]),
    "dag": Problem(KNOWN + "dp-g", "right.cpp", ["n=2..4 m=1..3"]),
    "queries": Problem(KNOWN + "cses-1651", "right.cpp", ["n=1..3 q=1..2 x=1..2 u=1..2"]),
}


@dataclass
class Mutant:
    problem: str
    original: Path
    file: Path
    change: str


def mutants(source: str) -> Iterator[tuple[str, str]]:
    for token in TOKEN.finditer(source):
        old = token.group()
        for new in [str(int(old) + 1), str(int(old) - 1)] if old.isdigit() else SWAPS.get(old, []):
            line = source.count("\n", 0, token.start()) + 1
            yield f"line {line}: {old} to {new}", source[: token.start()] + new + source[token.end() :]


def assembly(file: Path) -> bytes | None:
    language = "c" if file.suffix == ".c" else "c++"
    command = ["g++", "-x", language, "-std=gnu++20", "-w", "-O2", "-S", "-o", "-", "-"]
    compiled = subprocess.run(command, input=file.read_bytes(), capture_output=True, check=False)
    return compiled.stdout if compiled.returncode == 0 else None


def report(command: str, mutant: Mutant, *options: object) -> Any:
    problem = PROBLEMS[mutant.problem]
    words = [GRADER, command, ROOT / problem.folder, mutant.file, *options, "--time-limit", problem.time_limit]
    return json.loads(run([*words, "--no-shrink", "--jobs", 1, "--format", "json"], statuses=(0, 1)).out)


def further_searches(mutant: Mutant) -> Iterator[Any]:
    problem = PROBLEMS[mutant.problem]
    for where in problem.proofs:
        yield report("prove", mutant, *(f"--where={part}" for part in where.split()))
    if problem.may_stress:
        yield report("judge", mutant, "--tests", mutant.problem)
    else:
        yield report("stress", mutant, "--runs", 200, "--seed", 1)


def fate(mutant: Mutant, original_assembly: bytes | None) -> str:
    if assembly(mutant.file) == original_assembly:
        return "compiles to the same code"
    judged = report("judge", mutant)
    if judged["verdict"] == "CE":
        return "does not compile"
    if judged["verdict"] != "AC":
        return "rejected by judge" if judged["tests"][-1]["cases"] <= CORE_CASES else "rejected past a sweep's core"
    if PROBLEMS[mutant.problem].may_stress:
        stressed = report("stress", mutant, "--for", "10s", "--seed", 1)
        if stressed["verdict"] != "AC":
            return "rejected by stress"
        if any("under the sanitizers" in each["message"] for each in stressed["diagnostics"]):
            return "warned of by stress"
    return "accepted by all" if all(each["verdict"] == "AC" for each in further_searches(mutant)) else MISSED


def write_mutants(name: str) -> Iterator[Mutant]:
    problem = PROBLEMS[name]
    Path(name).mkdir()
    for number, text in enumerate(plain_inputs(name) if problem.may_stress else ()):
        Path(name, f"{number}.in").write_text(text)
    for original in sorted((ROOT / problem.folder).glob(problem.solutions)):
        for number, (change, text) in enumerate(mutants(original.read_text())):
            file = Path(f"{name}_{original.stem}_{number}{original.suffix}")
            file.write_text(text)
            yield Mutant(name, original, file, f"{original.name} {change}")


def measure(name: str) -> list[str]:
    work = list(write_mutants(name))
    originals = {original: assembly(original) for original in {mutant.original for mutant in work}}
    with ThreadPoolExecutor(2) as pool:
        fates = list(pool.map(lambda mutant: fate(mutant, originals[mutant.original]), work))
    for mutant, result in zip(work, fates):
        if result not in ("rejected by judge", "does not compile", "compiles to the same code"):
            print(f"  {result}: {mutant.change}")
    counts = ", ".join(f"{count} {result}" for result, count in Counter(fates).most_common())
    print(f"{name}, {len(work)} mutants: {counts}", flush=True)
    return fates


if __name__ == "__main__":
    names = chosen(PROBLEMS, "problems")
    with scratch():
        missed = [name for name in names if MISSED in measure(name)]
    sys.exit(1 if missed else 0)
