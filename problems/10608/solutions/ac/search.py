# Gathers each group by a search through the lists of friends.
import sys
from collections import defaultdict

values = map(int, sys.stdin.buffer.read().split())
for _ in range(next(values)):
    next(values)
    friends = defaultdict(list)
    for _ in range(next(values)):
        a, b = next(values), next(values)
        friends[a].append(b)
        friends[b].append(a)
    largest = 1
    while friends:
        before = len(friends)
        _, pending = friends.popitem()
        while pending:
            pending += friends.pop(pending.pop(), ())
        largest = max(largest, before - len(friends))
    print(largest)
