# Moves bricks from the highest stack to the lowest, until all are level.
import sys

values = map(int, sys.stdin.read().split())
for number, stacks in enumerate(values, 1):
    if stacks == 0:
        break
    heights = sorted(next(values) for _ in range(stacks))
    mean = sum(heights) // stacks
    moves = 0
    while heights[0] != heights[-1]:
        bricks = min(mean - heights[0], heights[-1] - mean)
        heights[0] += bricks
        heights[-1] -= bricks
        moves += bricks
        heights.sort()
    print("Set #{}\nThe minimum number of moves is {}.\n".format(number, moves))
