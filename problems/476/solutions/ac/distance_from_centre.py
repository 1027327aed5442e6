# A point is inside if, on each axis, it is nearer to the centre than half the side. Decimals keep that exact.
import sys
from decimal import Decimal


def is_between(value: Decimal, a: Decimal, b: Decimal) -> bool:
    return abs(2 * value - a - b) < abs(a - b)


head, tail = sys.stdin.read().split("*")
figures = [list(map(Decimal, text.split())) for text in head.split("r")[1:]]
numbers = map(Decimal, tail.split()[:-2])
for point, (x, y) in enumerate(zip(numbers, numbers), 1):
    found = False
    for figure, (left, top, right, bottom) in enumerate(figures, 1):
        if is_between(x, left, right) and is_between(y, bottom, top):
            print("Point {} is contained in figure {}".format(point, figure))
            found = True
    if not found:
        print("Point {} is not contained in any figure".format(point))
