# Python's integers have no bound.
import math
import sys

for n in map(int, sys.stdin.read().split()):
    print("{}!\n{}".format(n, math.factorial(n)))
