# Each carry takes 9 from the sum of the digits.
import sys


def digit_sum(n: int) -> int:
    return sum(map(int, str(n)))


for line in sys.stdin:
    a, b = map(int, line.split())
    if a == b == 0:
        break
    carries = (digit_sum(a) + digit_sum(b) - digit_sum(a + b)) // 9
    print("{} carry operation{}.".format(carries or "No", "s" if carries > 1 else ""))
