# The gap between two neighbours is crossed once for each relative on its emptier side.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    relatives = next(numbers)
    streets = sorted(next(numbers) for _ in range(relatives))
    print(sum((streets[left] - streets[left - 1]) * min(left, relatives - left) for left in range(1, relatives)))
