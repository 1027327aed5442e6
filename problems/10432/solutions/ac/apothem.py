# The area is half the perimeter times the distance from the centre to a side.
import math
import sys

numbers = map(float, sys.stdin.read().split())
for radius, sides in zip(numbers, numbers):
    perimeter = 2 * sides * radius * math.sin(math.pi / sides)
    apothem = radius * math.cos(math.pi / sides)
    print("{:.3f}".format(perimeter * apothem / 2))
