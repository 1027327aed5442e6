# Takes the GCD of each pair once: the sum for j is that for j - 1 and the pairs that end in j.
import sys
from math import gcd

sums = [0]
for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    for j in range(len(sums), n + 1):
        sums.append(sums[-1] + sum(gcd(i, j) for i in range(1, j)))
    print(sums[n])
