# Gives each colour a bin, so that the most bottles stay where they are.
import sys
from itertools import permutations

for line in sys.stdin:
    bottles = [int(word) for word in line.split()]
    by_colour = {"B": bottles[0::3], "G": bottles[1::3], "C": bottles[2::3]}
    choices = []
    for order in permutations("BGC"):
        kept = sum(by_colour[colour][place] for place, colour in enumerate(order))
        choices.append((sum(bottles) - kept, "".join(order)))
    moved, word = min(choices)
    print(word, moved)
