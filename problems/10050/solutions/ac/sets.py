# Takes the Fridays and the Saturdays from the union of the parties' days.
import sys

values = map(int, sys.stdin.read().split())
for _ in range(next(values)):
    end = next(values) + 1
    periods = {next(values) for _ in range(next(values))}
    strikes = set().union(*(range(period, end, period) for period in periods))
    print(len(strikes.difference(range(6, end, 7), range(7, end, 7))))
