# Divides the whole number by 9, and finds the degree by recursion.
import sys


def degree(digits: str) -> int:
    total = sum(digits.count(str(digit)) * digit for digit in range(10))
    return 1 if total == 9 else 1 + degree(str(total))


for word in sys.stdin.read().split():
    if word == "0":
        break
    if int(word) % 9 == 0:
        print("{} is a multiple of 9 and has 9-degree {}.".format(word, degree(word)))
    else:
        print("{} is not a multiple of 9.".format(word))
