# The Floyd-Warshall algorithm, on the pages that the links name.
import sys

numbers = map(int, sys.stdin.read().split())
pairs = zip(numbers, numbers)
number = 0
while True:
    links = set(iter(pairs.__next__, (0, 0)))
    if not links:
        break
    pages = sorted({page for page, _ in links})
    count = len(pages)
    clicks = [[0 if a == b else 1 if (a, b) in links else count for b in pages] for a in pages]
    for middle in range(count):
        for row in clicks:
            first = row[middle]
            row[:] = [old if old <= first + rest else first + rest for old, rest in zip(row, clicks[middle])]
    number += 1
    average = sum(map(sum, clicks)) / (count * (count - 1))
    print("Case {}: average length between pages = {:.3f} clicks".format(number, average))
