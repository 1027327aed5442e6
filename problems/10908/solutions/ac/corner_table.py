# A table holds the side of the largest uniform square that has each cell as its bottom right corner.
import sys

words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    rows, columns, queries = (int(next(words)) for _ in range(3))
    grid = [next(words) for _ in range(rows)]
    side = [[1] * columns for _ in range(rows)]
    for r in range(1, rows):
        for c in range(1, columns):
            if grid[r][c] == grid[r - 1][c] == grid[r][c - 1] == grid[r - 1][c - 1]:
                side[r][c] = 1 + min(side[r - 1][c], side[r][c - 1], side[r - 1][c - 1])
    print(rows, columns, queries)
    for _ in range(queries):
        r, c = int(next(words)), int(next(words))
        print(max(2 * k + 1 for k in range(min(rows - r, columns - c)) if side[r + k][c + k] > 2 * k))
