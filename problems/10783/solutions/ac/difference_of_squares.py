# The first k odd numbers add up to k squared.
import sys

numbers = map(int, sys.stdin.read().split())
for case in range(1, next(numbers) + 1):
    low, high = next(numbers), next(numbers)
    print("Case {}: {}".format(case, ((high + 1) // 2) ** 2 - (low // 2) ** 2))
