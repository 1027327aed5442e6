# Hadlock's method: a way is as long as the Manhattan distance, plus two for each step away from the goal.
import sys
from typing import List, Tuple

Cell = Tuple[int, int]


def fewest_detours(closed: List[bytearray], start: Cell, goal: Cell) -> int:
    detours, pending, later = 0, [start], []
    while True:
        if not pending:
            detours, pending, later = detours + 1, later, []
        r, c = pending.pop()
        if (r, c) == goal:
            return detours
        if not closed[r][c]:
            closed[r][c] = True
            (pending if r > goal[0] else later).append((r - 1, c))
            (pending if r < goal[0] else later).append((r + 1, c))
            (pending if c > goal[1] else later).append((r, c - 1))
            (pending if c < goal[1] else later).append((r, c + 1))


words = map(int, sys.stdin.read().split())
for rows in iter(words.__next__, 0):
    columns = next(words)
    # One closed row and column after the last are the border on both sides, since -1 is their index too.
    closed = [bytearray(columns) + b"\1" for _ in range(rows)] + [bytearray(b"\1" * columns)]
    for _ in range(next(words)):
        row = next(words)
        for _ in range(next(words)):
            closed[row][next(words)] = True
    start, goal = (next(words), next(words)), (next(words), next(words))
    print(abs(start[0] - goal[0]) + abs(start[1] - goal[1]) + 2 * fewest_detours(closed, start, goal))
