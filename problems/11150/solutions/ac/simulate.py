# Trades empty bottles while it can, and borrows one if two are left.
import sys

for bought in map(int, sys.stdin.read().split()):
    drunk = empty = bought
    while empty >= 3:
        full, kept = divmod(empty, 3)
        drunk += full
        empty = full + kept
    print(drunk + (empty == 2))
