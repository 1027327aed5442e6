# Compares the set of differences with the set of 1 to n - 1.
import sys

words = map(int, sys.stdin.read().split())
for count in words:
    values = [next(words) for _ in range(count)]
    differences = {abs(a - b) for a, b in zip(values, values[1:])}
    print("Jolly" if differences == set(range(1, count)) else "Not jolly")
