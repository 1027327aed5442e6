# Follows the face that ends on top back through the rolls, to where it started.
import sys

START = {"top": 1, "north": 2, "west": 3, "east": 4, "south": 5, "bottom": 6}
OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}

words = iter(sys.stdin.read().split())
for count in iter(words.__next__, "0"):
    commands = [next(words) for _ in range(int(count))]
    place = "top"
    for ahead in reversed(commands):
        behind = OPPOSITE[ahead]
        place = {"top": behind, behind: "bottom", "bottom": ahead, ahead: "top"}.get(place, place)
    print(START[place])
