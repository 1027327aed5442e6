# Computes the sum of distances at each value of the input, from that at the value before.
import sys
from collections import Counter
from itertools import islice

words = iter(sys.stdin.buffer.read().split())
for first in words:
    n = int(first)
    counts = {int(word): count for word, count in Counter(islice(words, n)).items()}
    cost = sum(value * count for value, count in counts.items())
    costs = {}
    previous = passed = 0
    for value in sorted(counts):
        cost += (value - previous) * (2 * passed - n)
        costs[value] = cost
        passed += counts[value]
        previous = value
    least = min(costs.values())
    best = [value for value in costs if costs[value] == least]
    print(min(best), sum(counts[value] for value in best), max(best) - min(best) + 1)
