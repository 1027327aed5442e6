# Looks up where each diagonal starts, in a running sum of their lengths.
import sys
from itertools import accumulate

cases, *values = map(int, sys.stdin.read().split())
start = list(accumulate(range(2 * max(values) + 1)))
for case in range(cases):
    x1, y1, x2, y2 = values[4 * case : 4 * case + 4]
    print("Case {}: {}".format(case + 1, start[x2 + y2] - start[x1 + y1] + x2 - x1))
