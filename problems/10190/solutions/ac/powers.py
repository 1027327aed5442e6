# Multiplies up from 1, and sees whether a power of m meets n.
import sys

values = map(int, sys.stdin.read().split())
for n, m in zip(values, values):
    powers = [1]
    while m > 1 and powers[-1] < n:
        powers.append(powers[-1] * m)
    print(" ".join(map(str, reversed(powers))) if powers[-1] == n else "Boring!")
