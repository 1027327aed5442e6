# Takes the digit at each place value, and groups the bases by price.
import sys
from collections import defaultdict

places = {base: [base**k for k in range(31) if base**k <= 2 * 10**9] for base in range(2, 37)}
values = map(int, sys.stdin.read().split())
blocks = []
for case in range(1, next(values) + 1):
    costs = [next(values) for _ in range(36)]
    block = "Case {}:\n".format(case)
    for _ in range(next(values)):
        number = next(values)
        bases = defaultdict(list)
        for base in range(2, 37):
            price = sum([costs[number // place % base] for place in places[base] if place <= number or place == 1])
            bases[price].append(str(base))
        block += "Cheapest base(s) for number {}: {}\n".format(number, " ".join(bases[min(bases)]))
    blocks.append(block)
sys.stdout.write("\n".join(blocks))
