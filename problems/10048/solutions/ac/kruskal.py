# Adds the streets from the quietest on. The one that first connects two crossings is their answer.
import sys
from itertools import product

values = map(int, sys.stdin.read().split())
blocks = []
for crossings, count, queries in iter(lambda: (next(values), next(values), next(values)), (0, 0, 0)):
    streets = [(next(values), next(values), next(values)) for _ in range(count)]
    group = [{crossing} for crossing in range(crossings + 1)]
    answers = {}
    for a, b, decibels in sorted(streets, key=lambda street: street[2]):
        if b not in group[a]:
            for x, y in product(group[a], group[b]):
                answers[x, y] = answers[y, x] = decibels
            joined = group[a] | group[b]
            for crossing in joined:
                group[crossing] = joined
    lines = ["{}\n".format(answers.get((next(values), next(values)), "no path")) for _ in range(queries)]
    blocks.append("Case #{}\n".format(len(blocks) + 1) + "".join(lines))
sys.stdout.write("\n".join(blocks))
