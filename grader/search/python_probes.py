"""What a script calls once cover_python.py has changed it. It reports as grader/search/covered_program.h describes."""

import atexit
import os

MOST_STEPS = 40_000
MOST_COMPARISONS = 400
MOST_AT_ONE_PLACE = 40
LARGEST_CONTAINER = 64
# Random inputs meet smaller numbers often enough.
LEAST_OPERAND = 17
GREATEST_OPERAND = 2**63 - 1

steps = 0
passes: "dict[int, int]" = {}
operands: "dict[int, object]" = {}
compared: "dict[int, int]" = {}
comparisons: "list[str]" = []


@atexit.register
def report() -> None:
    branches = ["@b %d %d\n" % entry for entry in passes.items()]
    os.write(2, "".join(["\n@s %d\n" % steps, *comparisons, *branches]).encode())


def reach(place: int) -> None:
    global steps
    passes[place] = passes.get(place, 0) + 1
    steps += 1
    if steps == MOST_STEPS:
        report()
        os._exit(0)


def compare(place: int, left: int, right: int) -> None:
    is_rare = left != right and LEAST_OPERAND <= max(abs(left), abs(right)) <= GREATEST_OPERAND
    if is_rare and compared.get(place, 0) < MOST_AT_ONE_PLACE and len(comparisons) < MOST_COMPARISONS:
        compared[place] = compared.get(place, 0) + 1
        comparisons.append("@c %d %d %d\n" % (place, left, right))


def first_operand(place: int, value: object) -> object:
    operands[place] = value
    return value


def next_operand(place: int, value: object) -> object:
    """Less, equal and greater count as three branches: `place` and the two after it."""
    left, operands[place] = operands.get(place), value
    if type(left) is not int:
        return value
    if type(value) is int:
        reach(place + (left >= value) + (left > value))
        compare(place, left, value)
    elif type(value) in (list, tuple, set, frozenset, dict) and len(value) <= LARGEST_CONTAINER:  # type: ignore[arg-type]
        for member in value:  # type: ignore[attr-defined]
            if type(member) is int:
                compare(place, left, member)
    return value
