# Python's integers have no bound.
import sys

numbers = list(map(int, sys.stdin.read().split()))
for x, y in zip(numbers[::2], numbers[1::2]):
    print(x * y)
