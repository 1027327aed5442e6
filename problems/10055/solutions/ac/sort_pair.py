# Sorts each pair, and takes the smaller from the larger.
import sys

for line in sys.stdin:
    smaller, larger = sorted(map(int, line.split()))
    print(larger - smaller)
