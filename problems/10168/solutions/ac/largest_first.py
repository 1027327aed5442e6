# Takes the largest prime that leaves enough for the others, and backtracks.
import sys
from typing import List


def is_prime(number: int) -> bool:
    return number >= 2 and all(number % divisor for divisor in range(2, int(number**0.5) + 1))


def split(number: int, terms: int) -> List[int]:
    if terms == 1:
        return [number] if is_prime(number) else []
    for prime in filter(is_prime, range(number - 2 * (terms - 1), 1, -1)):
        rest = split(number - prime, terms - 1)
        if rest:
            return [prime] + rest
    return []


for word in sys.stdin.read().split():
    print(" ".join(map(str, split(int(word), 4))) or "Impossible.")
