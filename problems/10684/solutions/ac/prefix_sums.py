# The best streak is the greatest rise of the balance from an earlier low.
import sys
from itertools import accumulate

values = map(int, sys.stdin.read().split())
for length in values:
    if length == 0:
        break
    balances = [0] + list(accumulate(next(values) for _ in range(length)))
    best = max(balance - low for balance, low in zip(balances, accumulate(balances, min)))
    print("The maximum winning streak is {}.".format(best) if best > 0 else "Losing streak.")
