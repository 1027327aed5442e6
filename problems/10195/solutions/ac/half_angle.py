# The circle touches side a at (a + b - c) / 2 from the corner C, and its centre is on the bisector of that corner.
import math
import sys
from fractions import Fraction

numbers = map(Fraction, sys.stdin.read().split())
for sides in zip(numbers, numbers, numbers):
    a, b, c = sorted(sides)
    radius = 0.0
    if a + b > c:
        cosine = (a * a + b * b - c * c) / (2 * a * b)
        radius = (a + b - c) / 2 * math.sqrt((1 - cosine) / (1 + cosine))
    print("The radius of the round table is: {:.3f}".format(radius))
