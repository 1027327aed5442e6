# With p the least prime factor, takes p and p squared if that divides K, and else p and the next prime factor.
import sys

PRIMES = [n for n in range(2, 3163) if all(n % d for d in range(2, int(n**0.5) + 1))]

for case, word in enumerate(sys.stdin.read().split()[1:], 1):
    code = int(word)
    factors = (prime for prime in PRIMES if code % prime == 0)
    first = next(factors)
    second = first * first
    if code % second != 0 or code == second * second:
        second = next(factors)
    print("Case #{}: {} = {} * {} = {} * {}".format(case, code, code // first, first, code // second, second))
