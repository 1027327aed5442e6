# Adds up the terms of the derivative, each with its own power of x.
import sys

lines = (line for line in sys.stdin if line.strip())
for first, second in zip(lines, lines):
    x = int(first)
    rising = reversed(second.split())
    print(sum(int(a) * power * x ** (power - 1) for power, a in enumerate(rising) if power > 0))
