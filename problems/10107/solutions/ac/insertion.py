# Inserts each number into a sorted list.
import sys
from bisect import insort

values = []
for word in sys.stdin.read().split():
    insort(values, int(word))
    print((values[(len(values) - 1) // 2] + values[len(values) // 2]) // 2)
