# Each mine adds one to the squares around it.
import sys
from collections import Counter
from itertools import product

words = iter(sys.stdin.read().split())
blocks = []
while True:
    rows, columns = int(next(words)), int(next(words))
    if rows == 0:
        break
    field = [next(words) for _ in range(rows)]
    near = Counter()
    for row, column in product(range(rows), range(columns)):
        if field[row][column] == "*":
            near.update(product(range(row - 1, row + 2), range(column - 1, column + 2)))
    block = "Field #{}:\n".format(len(blocks) + 1)
    for row, line in enumerate(field):
        hints = ["*" if square == "*" else str(near[row, column]) for column, square in enumerate(line)]
        block += "".join(hints) + "\n"
    blocks.append(block)
sys.stdout.write("\n".join(blocks))
