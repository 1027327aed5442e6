# Looks the number and its reverse up in a sieve.
import sys

LIMIT = 10**6
composite = bytearray(LIMIT)
for factor in range(2, 1000):
    if not composite[factor]:
        composite[factor * factor :: factor] = b"\1" * len(range(factor * factor, LIMIT, factor))

for word in sys.stdin.read().split():
    if composite[int(word)]:
        print(word, "is not prime.")
    elif word == word[::-1] or composite[int(word[::-1])]:
        print(word, "is prime.")
    else:
        print(word, "is emirp.")
