# Wrong: it reads the songs as words, so it passes over an empty one.
import sys
from collections import Counter

FINGERS = "1236789 123678 12367 1236 123 12 1 2 0123678 012367 01236 0123 012 01".split()
FINGERS_OF_NOTE = dict(zip("cdefgabCDEFGAB", map(set, FINGERS)))

for song in sys.stdin.read().split()[1:]:
    presses, down = Counter(), set()
    for note in song:
        presses.update(FINGERS_OF_NOTE[note] - down)
        down = FINGERS_OF_NOTE[note]
    print(*(presses[finger] for finger in "0123456789"))
