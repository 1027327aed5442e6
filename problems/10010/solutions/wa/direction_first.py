# Wrong: it searches the whole grid in one direction before the next, so its match need not be the uppermost.
import sys
from itertools import product

DIRECTIONS = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]

tokens = iter(sys.stdin.read().lower().split())
for case in range(int(next(tokens))):
    if case > 0:
        print()
    rows, columns = int(next(tokens)), int(next(tokens))
    grid = {(r, c): letter for r in range(rows) for c, letter in enumerate(next(tokens))}
    for _ in range(int(next(tokens))):
        word = next(tokens)
        for (down, right), r, c in product(DIRECTIONS, range(rows), range(columns)):
            if all(grid.get((r + i * down, c + i * right)) == letter for i, letter in enumerate(word)):
                print(r + 1, c + 1)
                break
