# F(2k) and F(2k+1) follow from F(k) and F(k+1), so each bit of n takes one step.
import sys

for n in map(int, sys.stdin.read().split()):
    current, following = 0, 1
    for bit in format(n, "b"):
        current, following = current * (2 * following - current), current**2 + following**2
        if bit == "1":
            current, following = following, current + following
    print("The Fibonacci number for {} is {}".format(n, current))
