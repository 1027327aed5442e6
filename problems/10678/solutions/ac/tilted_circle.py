# The ellipse is the shadow of a circle of diameter L, tilted by the angle whose sine is D / L.
import math
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    distance, rope = next(numbers), next(numbers)
    circle = math.pi * (rope / 2) ** 2
    print("{:.3f}".format(circle * math.cos(math.asin(distance / rope))))
