# Chooses how many objects of each weight to take, which are then the dearest of that weight.
import sys
from collections import defaultdict
from itertools import accumulate

values = map(int, sys.stdin.read().split())
for _ in range(next(values)):
    prices = defaultdict(list)
    for _ in range(next(values)):
        price, weight = next(values), next(values)
        prices[weight].append(price)
    best = {0: 0}  # By exact weight.
    for weight, group in prices.items():
        gains = list(accumulate(sorted(group, reverse=True)))
        for load, price in list(best.items()):
            for heavier, gain in zip(range(load + weight, 31, weight), gains):
                best[heavier] = max(best.get(heavier, 0), price + gain)
    limits = [next(values) for _ in range(next(values))]
    print(sum(max(best[load] for load in best if load <= limit) for limit in limits))
