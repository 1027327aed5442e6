# Sorts the trees, and measures each run of one name.
import sys
from itertools import groupby

blocks = []
for forest in sys.stdin.read().strip().split("\n\n")[1:]:
    trees = sorted(forest.split("\n"))
    lines = ["{} {:.4f}\n".format(name, 100 * len(list(run)) / len(trees)) for name, run in groupby(trees)]
    blocks.append("".join(lines))
sys.stdout.write("\n".join(blocks))
