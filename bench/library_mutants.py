#!/usr/bin/env python3
"""library_mutants.py [NUMBER...]: does a mutant of a UVa problem's reference change an answer, and pass `judge`?

All mutants of a reference share one build. Each runs on the suite, and then on the suites of other seeds. Where
only the latter tell it from the reference, or a checker must decide, it goes to `judge`. Those that no input tells
apart are listed: read them, as a rare input may do so.
"""

import json
import re
import resource
import signal
import struct
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from measure import GRADER, ROOT, children_cpu, chosen, library, run, scratch
from mutations import mutants

OTHER_SEEDS = (2, 3, 4)
MOST_MEMORY = 1 << 30
MOST_OUTPUT = 1 << 26
# The shared build holds this number once. A copy with another number in its place runs that mutant.
MARK = 0x5EED1E55C0FFEE42
DISPATCH = """
int call(int (*run)(), int, char**) { return run(); }
int call(int (*run)(int, char**), int count, char** words) { return run(count, words); }
volatile long long chosen = %d;
int main(int count, char** words) { switch (chosen) { %s } return 1; }
"""


class Fate(Enum):
    REJECTED = "rejected by the suite"
    JUDGED = "rejected by judge"
    SAME = "the same answers"
    OTHER = "other right answers"
    MISSED = "MISSED"


class Outcome(Enum):
    SAME = 0
    DIFFERS = 1
    FAILS = 2


@dataclass
class Test:
    input: Path
    answer: bytes
    seconds: float


def in_namespace(number: int, source: str) -> str:
    body = re.sub(r"(?m)^#include.*", "", source).rstrip().removesuffix("}")
    return f'namespace m{number} {{\n#line 1 "mutant_{number}"\n{body} return 0; }} }}\n'


def build_together(sources: dict[int, str]) -> bytes:
    """Removes from `sources` those that do not compile."""
    includes = "\n".join(re.findall(r"(?m)^#include.*", sources[0]))
    while True:
        cases = " ".join(f"case {number}: return call(m{number}::main, count, words);" for number in sources)
        namespaces = "".join(in_namespace(number, source) for number, source in sources.items())
        text = f'{includes}\n{namespaces}#line 1 "dispatch"\n{DISPATCH % (MARK, cases)}'
        command = ["g++", "-x", "c++", "-std=c++11", "-w", "-s", "-static", "-o", "together", "-"]
        compiled = subprocess.run(command, input=text, capture_output=True, text=True)
        if compiled.returncode == 0:
            return Path("together").read_bytes()
        broken = {int(number) for number in re.findall(r"(?m)^mutant_(\d+):.*(?:error|required)", compiled.stderr)}
        if not broken or 0 in broken:
            sys.exit(compiled.stderr[:2000])
        for number in broken:
            del sources[number]


def extract(together: bytes, number: int) -> Path:
    program = Path("mutant").absolute()
    program.unlink(missing_ok=True)
    program.write_bytes(together.replace(struct.pack("q", MARK), struct.pack("q", number)))
    program.chmod(0o700)
    return program


def output_of(program: Path, given: Path, seconds: float) -> bytes | None:
    """None if it crashes or does not end."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT, MOST_OUTPUT))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.setitimer(signal.ITIMER_PROF, seconds)

    with given.open() as stdin, open("output", "wb") as stdout:
        status = subprocess.call([program], stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL, preexec_fn=limit)
    return Path("output").read_bytes() if status == 0 else None


def write_tests(problem: Path, seed: int, reference: Path, seen: set[bytes]) -> list[Test]:
    folder = Path(f"{problem.name}-{seed}")
    run([GRADER, "testgen", problem, "--out", folder, "--seed", seed, "--jobs", 1])
    tests = []
    for given in sorted(folder.rglob("*.in"), key=lambda file: file.stat().st_size):
        if given.read_bytes() in seen:
            continue
        seen.add(given.read_bytes())
        started = children_cpu()
        answer = output_of(reference, given, 60)
        if answer is None:
            sys.exit(f"the reference of {problem.name} fails on {given}")
        tests.append(Test(given, answer, children_cpu() - started))
    return tests


def compare(program: Path, tests: list[Test]) -> tuple[Outcome, str]:
    for test in tests:
        output = output_of(program, test.input, 0.1 + 10 * test.seconds)
        if output != test.answer:
            return Outcome.FAILS if output is None else Outcome.DIFFERS, str(test.input)
    return Outcome.SAME, ""


def accepts(command: str, problem: Path, program: Path, *options: object) -> bool:
    words = [GRADER, command, problem, program, *options, "--no-shrink", "--jobs", 1, "--format", "json"]
    return bool(json.loads(run(words, statuses=(0, 1)).out)["verdict"] == "AC")


def fate(problem: Path, program: Path, suite: list[Test], others: list[Test]) -> tuple[Fate, str]:
    has_checker = "\nchecker:" in (problem / "problem.yaml").read_text()
    outcome, where = compare(program, suite)
    if outcome == Outcome.FAILS or (outcome == Outcome.DIFFERS and not has_checker):
        return Fate.REJECTED, where
    if outcome == Outcome.SAME:
        outcome, where = compare(program, others)
    if outcome == Outcome.SAME:
        return Fate.SAME, ""
    if not accepts("judge", problem, program):
        return Fate.JUDGED, where
    if has_checker and accepts("stress", problem, program, "--runs", 60, "--seed", 2):
        return Fate.OTHER, ""
    return Fate.MISSED, where


def measure(problem: Path) -> Counter[Fate]:
    original = (problem / "reference.cpp").read_text()
    changes, texts = zip(("", original), *mutants(original), strict=True)
    sources = dict(enumerate(texts))
    together = build_together(sources)
    seen: set[bytes] = set()
    suite = write_tests(problem, 1, extract(together, 0), seen)
    others = [test for seed in OTHER_SEEDS for test in write_tests(problem, seed, extract(together, 0), seen)]
    fates: Counter[Fate] = Counter()
    for number in list(sources)[1:]:
        result, where = fate(problem, extract(together, number), suite, others)
        fates[result] += 1
        if result not in (Fate.REJECTED, Fate.JUDGED):
            lines = zip(texts[number].splitlines(), original.splitlines(), strict=True)
            changed = next(new for new, old in lines if new != old).strip()
            print(f"  {result.value}: {changes[number]}: {changed}  {where}".rstrip())
    print(f"{problem.name}: {summarise(fates)}", flush=True)
    return fates


def summarise(fates: Counter[Fate]) -> str:
    return f"{fates.total()} mutants: " + ", ".join(f"{count} {fate.value}" for fate, count in fates.most_common())


if __name__ == "__main__":
    total: Counter[Fate] = Counter()
    for name in chosen(library(), "problems"):
        with scratch():
            total += measure(ROOT / "problems" / name)
    print(f"In all, {summarise(total)}")
    sys.exit(1 if total[Fate.MISSED] else 0)
