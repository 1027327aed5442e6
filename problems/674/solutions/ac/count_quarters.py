# Tries each number of quarters that the two large coins are worth. The ways to make the rest have a formula.
import sys

for cents in map(int, sys.stdin.read().split()):
    ways = 0
    for quarters in range(cents // 25 + 1):
        nickels = cents // 5 - 5 * quarters
        ways += (quarters // 2 + 1) * ((nickels + 2) ** 2 // 4)
    print(ways)
