# Holds a row of the usual table as the bits of one number: a 0 marks each place where the row rises.
import sys
from collections import defaultdict

lines = sys.stdin.read().splitlines()
for a, b in zip(lines[::2], lines[1::2]):
    places = defaultdict(int)
    for place, character in enumerate(b):
        places[character] |= 1 << place
    full = (1 << len(b)) - 1
    row = full
    for character in a:
        matches = row & places[character]
        row = ((row + matches) | (row - matches)) & full
    print(len(b) - bin(row).count("1"))
