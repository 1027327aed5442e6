# In one string of the grid with a border, each direction is a slice with its own step.
import sys

tokens = iter(sys.stdin.read().lower().split())
blocks = []
for _ in range(int(next(tokens))):
    rows, width = int(next(tokens)), int(next(tokens)) + 2
    text = "#" * width + "".join("#" + next(tokens) + "#" for _ in range(rows)) + "#" * width
    steps = [sign * step for sign in (1, -1) for step in (1, width - 1, width, width + 1)]
    block = ""
    for _ in range(int(next(tokens))):
        word = next(tokens)
        place = text.index(word[0])
        while not any(text[place::step].startswith(word) for step in steps):
            place = text.index(word[0], place + 1)
        block += "{} {}\n".format(*divmod(place, width))
    blocks.append(block)
sys.stdout.write("\n".join(blocks))
