# Goes down a sieve for the greatest b.
import sys

LIMIT = 10**6
composite = bytearray(LIMIT)
for factor in range(2, 1000):
    if not composite[factor]:
        composite[factor * factor :: factor] = b"\1" * len(range(factor * factor, LIMIT, factor))

for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    b = next(b for b in range(n - 3, 2, -2) if not composite[b] and not composite[n - b])
    print("{} = {} + {}".format(n, n - b, b))
