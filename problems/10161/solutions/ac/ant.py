import math
import sys

for word in sys.stdin.read().split():
    n = int(word)
    if n == 0:
        break
    shell = math.ceil(math.sqrt(n))
    past = n - (shell * shell - shell + 1)
    column, row = shell - max(past, 0), shell + min(past, 0)
    if shell % 2 == 0:
        column, row = row, column
    print(column, row)
