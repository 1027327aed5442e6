# The squares from 1 to n are as many as the whole part of n's square root.
import math
import sys

numbers = map(int, sys.stdin.read().split())
for low, high in zip(numbers, numbers):
    if high == 0:
        break
    print(int(math.sqrt(high)) - int(math.sqrt(low - 1)))
