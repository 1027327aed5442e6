# Fills a table upwards: a sequence is followed only until it falls below its start.
import sys

lengths = [0, 1]
for line in sys.stdin:
    i, j = map(int, line.split())
    for start in range(len(lengths), max(i, j) + 1):
        n, steps = start, 0
        while n >= start:
            n = 3 * n + 1 if n % 2 else n // 2
            steps += 1
        lengths.append(lengths[n] + steps)
    print(i, j, max(lengths[min(i, j) : max(i, j) + 1]))
