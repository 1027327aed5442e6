# Had the groups begun with one member, group g would leave on day g(g+1)/2. A square root nearly inverts that.
import sys

numbers = map(int, sys.stdin.read().split())
for first, day in zip(numbers, numbers):
    day += first * (first - 1) // 2
    group = int((2 * day) ** 0.5) - 1
    while group * (group + 1) // 2 < day:
        group += 1
    print(group)
