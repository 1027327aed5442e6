import math
import sys


def at_most(value: int, limit: int) -> int:
    return max(0, min(value, limit))


for text in sys.stdin:
    size, p = map(int, text.split())
    if size == 0:
        break
    ring = (int(math.sqrt(p - 1)) + 1) // 2
    side = 2 * ring
    steps = p - (side - 1) ** 2
    corner = (size + 1) // 2 + ring
    line = corner - at_most(steps - side, side) + at_most(steps - 3 * side, side)
    column = corner - at_most(steps, side) + at_most(steps - 2 * side, side)
    print("Line = {}, column = {}.".format(line, column))
