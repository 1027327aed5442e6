# Tries each lower score.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    total, difference = next(numbers), next(numbers)
    for lower in range(total // 2 + 1):
        if total - lower == lower + difference:
            print(total - lower, lower)
            break
    else:
        print("impossible")
