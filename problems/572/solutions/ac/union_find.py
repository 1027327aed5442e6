# Joins each pocket to its earlier neighbours, and counts the sets.
import sys
from typing import Dict, Tuple

Plot = Tuple[int, int]


def root(parent: Dict[Plot, Plot], plot: Plot) -> Plot:
    while parent[plot] != plot:
        parent[plot] = parent[parent[plot]]
        plot = parent[plot]
    return plot


words = iter(sys.stdin.read().split())
for rows in iter(words.__next__, "0"):
    next(words)
    parent = {}
    for r in range(int(rows)):
        for c, mark in enumerate(next(words)):
            if mark == "@":
                parent[r, c] = r, c
                for near in (r - 1, c - 1), (r - 1, c), (r - 1, c + 1), (r, c - 1):
                    if near in parent:
                        parent[root(parent, near)] = r, c
    print(sum(plot == above for plot, above in parent.items()))
