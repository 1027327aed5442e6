# Garsia and Wachs's algorithm: joins the pieces again, and moves each joined piece left past all shorter ones.
import sys

WALL = float("inf")
values = map(int, sys.stdin.read().split())
for length in iter(values.__next__, 0):
    marks = [0] + [next(values) for _ in range(next(values))] + [length]
    pieces = [WALL] + [right - left for left, right in zip(marks, marks[1:])] + [WALL]
    total = 0
    while len(pieces) > 3:
        place = next(i for i in range(1, len(pieces) - 2) if pieces[i] <= pieces[i + 2])
        joined = pieces.pop(place) + pieces.pop(place)
        total += joined
        while pieces[place - 1] < joined:
            place -= 1
        pieces.insert(place, joined)
    print("The minimum cutting is {}.".format(total))
