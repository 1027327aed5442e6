# Finds the digits from the right. Dropping the last digit of n leaves floor((n + 2) / phi) - 1, and
# appending a zero to m gives floor((m + 1) * phi) - 1.
import sys
from decimal import Decimal

PHI = (1 + Decimal(5).sqrt()) / 2

for word in sys.stdin.read().split()[1:]:
    number = int(word)
    digits = ""
    while number > 0:
        rest = int((number + 2) / PHI) - 1
        digits = str(number - (int((rest + 1) * PHI) - 1)) + digits
        number = rest
    print("{} = {} (fib)".format(word, digits))
