# Stein's algorithm: drops factors of two, and subtracts.
import sys


def share_a_factor(a: int, b: int) -> bool:
    if a % 2 == 0 and b % 2 == 0:
        return True
    while True:
        a, b = sorted((a // (a & -a), b // (b & -b)))
        if a == b:
            return a > 1
        b -= a


words = iter(sys.stdin.read().split())
for pair in range(1, int(next(words)) + 1):
    love = share_a_factor(int(next(words), 2), int(next(words), 2))
    print("Pair #{}: {}".format(pair, "All you need is love!" if love else "Love is not all you need!"))
