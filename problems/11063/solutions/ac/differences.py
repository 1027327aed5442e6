# Two sums are equal just when two differences are.
import sys
from itertools import combinations

words = map(int, sys.stdin.read().split())
for number, count in enumerate(words, 1):
    values = [next(words) for _ in range(count)]
    differences = [b - a for a, b in combinations(values, 2)]
    is_b2 = values[0] > 0 and min(differences) > 0 and len(set(differences)) == len(differences)
    print("Case #{}: It is {} B2-Sequence.\n".format(number, "a" if is_b2 else "not a"))
