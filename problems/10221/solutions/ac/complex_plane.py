# Places the satellites in the complex plane, one of them on the real axis.
import cmath
import math
import sys

words = iter(sys.stdin.read().split())
for height, amount, unit in zip(words, words, words):
    radius = 6440 + int(height)
    other = cmath.rect(radius, math.radians(int(amount) / (60 if unit == "min" else 1)))
    print("{:.6f} {:.6f}".format(radius * abs(cmath.phase(other)), abs(other - radius)))
