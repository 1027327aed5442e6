# The parities of the rows and of the columns are two bit masks. Tries which change, if any, clears both.
import sys

words = map(int, sys.stdin.read().split())
for size in iter(words.__next__, 0):
    cells = [(r, c) for r in range(1, size + 1) for c in range(1, size + 1)]
    rows = columns = 0
    for r, c in cells:
        bit = next(words)
        rows ^= bit << r
        columns ^= bit << c
    answer = "Corrupt" if rows or columns else "OK"
    for r, c in cells:
        if rows == 1 << r and columns == 1 << c:
            answer = "Change bit ({},{})".format(r, c)
    print(answer)
