# Joins each node with the opposite of its neighbours. No node may end in the same set as its own opposite.
import sys

values = map(int, sys.stdin.read().split())
for n in iter(values.__next__, 0):
    group = list(range(2 * n))
    for _ in range(next(values)):
        a, b = next(values), next(values)
        for x, y in ((a, b + n), (a + n, b)):
            old, new = group[x], group[y]
            if old != new:
                group = [new if label == old else label for label in group]
    print("NOT BICOLORABLE." if group[0] == group[n] else "BICOLORABLE.")
