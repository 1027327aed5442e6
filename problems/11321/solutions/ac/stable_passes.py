# Lines up the odd numbers and then the even ones. A stable sort by remainder keeps that order in a tie.
import math
import sys

values = map(int, sys.stdin.read().split())
while True:
    count, modulus = next(values), next(values)
    print(count, modulus)
    if count == 0:
        break
    numbers = sorted(next(values) for _ in range(count))
    numbers = [x for x in reversed(numbers) if x % 2 == 1] + [x for x in numbers if x % 2 == 0]
    numbers.sort(key=lambda x: math.fmod(x, modulus))
    print("\n".join(map(str, numbers)))
