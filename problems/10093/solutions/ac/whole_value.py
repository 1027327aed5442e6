# Computes the number's whole value in each base.
import string
import sys
from typing import List

SYMBOLS = string.digits + string.ascii_uppercase + string.ascii_lowercase


def value(digits: List[int], base: int) -> int:
    total = 0
    for digit in digits:
        total = total * base + digit
    return total


for word in sys.stdin.read().split():
    number = [SYMBOLS.index(symbol) for symbol in word.lstrip("+-")]
    bases = (base for base in range(2, 63) if base > max(number) and value(number, base) % (base - 1) == 0)
    print(next(bases, "such number is impossible!"))
