# A turtle must move if it starts below the one that is wanted under it. All above the lowest such turtle move too.
import sys

lines = (line.strip() for line in sys.stdin if line.strip())
for _ in range(int(next(lines))):
    turtles = int(next(lines))
    depth = {next(lines): place for place in range(turtles)}
    wanted = [next(lines) for _ in range(turtles)]
    moves = max((i for i in range(1, turtles) if depth[wanted[i - 1]] > depth[wanted[i]]), default=0)
    for name in reversed(wanted[:moves]):
        print(name)
    print()
