# Grows one chain. When it is stuck it must be a ring, which is turned until its end has a bead left.
import sys
from collections import defaultdict, deque
from typing import List, Tuple


def necklace(beads: List[Tuple[int, int]]) -> List[Tuple[int, int]]:
    others = defaultdict(list)
    for left, right in beads:
        others[left].append(right)
        others[right].append(left)
    chain = deque()
    end = beads[0][0]
    turns = 0
    while len(chain) < len(beads):
        if others[end]:
            following = others[end].pop()
            others[following].remove(end)
            chain.append((end, following))
            turns = 0
        elif end != chain[0][0] or turns == len(chain):
            return []
        else:
            chain.rotate()
            turns += 1
        end = chain[-1][1]
    return list(chain) if end == chain[0][0] else []


numbers = map(int, sys.stdin.read().split())
for case in range(1, next(numbers) + 1):
    ring = necklace([(next(numbers), next(numbers)) for _ in range(next(numbers))])
    if case > 1:
        print()
    print("Case #{}".format(case))
    print("\n".join("{} {}".format(*bead) for bead in ring) or "some beads may be lost")
