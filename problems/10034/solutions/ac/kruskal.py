# Kruskal's algorithm: takes the lines from the shortest up, and keeps those that join two groups.
import sys
from itertools import combinations

words = iter(sys.stdin.read().split())
answers = []
for _ in range(int(next(words))):
    count = int(next(words))
    points = [complex(float(next(words)), float(next(words))) for _ in range(count)]
    groups = list(range(count))
    ink = 0.0
    for length, a, b in sorted((abs(points[a] - points[b]), a, b) for a, b in combinations(range(count), 2)):
        if groups[a] != groups[b]:
            groups = [groups[a] if group == groups[b] else group for group in groups]
            ink += length
    answers.append("{:.2f}\n".format(ink))
sys.stdout.write("\n".join(answers))
