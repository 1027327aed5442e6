#!/usr/bin/env python3
"""Does `judge` reject every mutant of the shipped solutions that `stress` or `prove` rejects?

A mutant changes one operator, constant or type in a correct C or C++ solution. Those that `judge`
accepts go on to a stress test and to proofs over the start and the end of the domain.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from measure import GRADER, ROOT, run, scratch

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
}
TOKEN = re.compile(r'"[^"]*"|/\*.*?\*/|#.*|static_cast<|>\(|long long|[A-Za-z_]\w*|\d+|[-+<>=!]=|&&|\+\+|\S')
CORE_CASES = 400
PROOFS = {"10161": ["N=1..2e7", "N=1.99e9..2e9"], "10920": ["SZ=1..399", "SZ=99999 P=9.99e9..1e10"]}


def mutants(source: str) -> Iterator[tuple[str, str]]:
    for token in TOKEN.finditer(source):
        old = token.group()
        for new in [str(int(old) + 1), str(int(old) - 1)] if old.isdigit() else SWAPS.get(old, []):
            line = source.count("\n", 0, token.start()) + 1
            yield f"line {line}: {old} to {new}", source[: token.start()] + new + source[token.end() :]


def report(*words: object) -> Any:
    command = [GRADER, *words, "--no-shrink", "--jobs", 1, "--time-limit", "300ms", "--format", "json"]
    return json.loads(run(command, statuses=(0, 1)).out)


def fate(problem: str, file: Path) -> str:
    judged = report("judge", problem, file)
    if judged["verdict"] == "CE":
        return "does not compile"
    if judged["verdict"] != "AC":
        return "rejected by judge" if judged["tests"][-1]["cases"] <= CORE_CASES else "rejected past a sweep's core"
    searches = [["stress", problem, file, "--runs", 200, "--seed", 1]]
    searches += [["prove", problem, file, *(f"--where={part}" for part in where.split())] for where in PROOFS[problem]]
    return "accepted by all" if all(report(*search)["verdict"] == "AC" for search in searches) else "MISSED BY JUDGE"


def main() -> int:
    work: list[tuple[str, Path, str]] = []
    for problem in PROOFS:
        for original in sorted((ROOT / "problems" / problem / "solutions/ac").glob("*.c*")):
            for change, text in mutants(original.read_text()):
                file = Path(f"m{len(work)}{original.suffix}")
                file.write_text(text)
                work.append((problem, file, f"{original.name} {change}"))
    with ThreadPoolExecutor(2) as pool:
        fates = list(pool.map(lambda item: fate(item[0], item[1]), work))
    for (_, _, change), result in zip(work, fates):
        if result not in ("rejected by judge", "does not compile"):
            print(f"{result}: {change}")
    print(f"{len(work)} mutants:", ", ".join(f"{count} {result}" for result, count in Counter(fates).most_common()))
    return int("MISSED BY JUDGE" in fates)


if __name__ == "__main__":
    with scratch():
        status = main()
    sys.exit(status)
