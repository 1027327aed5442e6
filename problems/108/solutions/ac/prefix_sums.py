# In each band of rows, the best sum is the greatest rise of the prefix sums from their least so far.
import sys
from itertools import accumulate, combinations
from operator import add, sub

words = map(int, sys.stdin.read().split())
size = next(words)
prefixes = [[0] * (size + 1)]
for _ in range(size):
    row = [0] + [next(words) for _ in range(size)]
    prefixes.append(list(map(add, prefixes[-1], accumulate(row))))
rises = []
for above, below in combinations(prefixes, 2):
    band = list(map(sub, below, above))
    rises.append(max(map(sub, band[1:], accumulate(band, min))))
print(max(rises))
