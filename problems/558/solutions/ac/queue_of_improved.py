# Searches on from each system whose time has improved. An improving walk of n wormholes holds a negative cycle.
import sys
from collections import deque
from typing import List, Tuple


def possible(exits: List[List[Tuple[int, int]]]) -> bool:
    earliest = {0: 0}
    queue = deque([(0, 0, 0)])
    while queue:
        system, time, steps = queue.popleft()
        if steps == len(exits):
            return True
        if time == earliest[system]:
            for target, years in exits[system]:
                if target not in earliest or time + years < earliest[target]:
                    earliest[target] = time + years
                    queue.append((target, time + years, steps + 1))
    return False


values = map(int, sys.stdin.read().split())
for _ in range(next(values)):
    holes = [[] for _ in range(next(values))]
    for _ in range(next(values)):
        x, y, t = next(values), next(values), next(values)
        holes[x].append((y, t))
    print("possible" if possible(holes) else "not possible")
