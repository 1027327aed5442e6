# Keeps the best end for a sequence of each length. Equal weights are sorted by rising IQ, so no two of them are taken.
import sys
from bisect import bisect_left

numbers = map(int, sys.stdin.read().split())
herd = sorted((weight, iq, number) for number, (weight, iq) in enumerate(zip(numbers, numbers), 1))
ends = []
sequences = [[]]
for _, iq, number in herd:
    length = bisect_left(ends, -iq)
    ends[length : length + 1] = [-iq]
    sequences[length + 1 : length + 2] = [sequences[length] + [number]]
print(len(ends), *sequences[-1], sep="\n")
