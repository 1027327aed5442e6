# Reflects the shared end in the middle of the diagonal between the free ends.
import sys
from decimal import Decimal

numbers = map(Decimal, sys.stdin.read().split())
points = zip(numbers, numbers)
for a, b, c, d in zip(points, points, points, points):
    (shared,) = {a, b} & {c, d}
    middle = [(p + q) / 2 for p, q in zip(*({a, b} ^ {c, d}))]
    print(" ".join("{:.3f}".format(2 * m - s) for m, s in zip(middle, shared)))
