# Places and headings are complex numbers, so a turn is a product.
import sys

STEPS = {"N": 1j, "E": 1, "S": -1j, "W": -1}
NAMES = {step: name for name, step in STEPS.items()}

words = iter(sys.stdin.read().split())
right, top = int(next(words)), int(next(words))
world = {complex(x, y) for x in range(right + 1) for y in range(top + 1)}
scents = set()
for x, y, heading, instructions in zip(words, words, words, words):
    place, step, fate = complex(int(x), int(y)), STEPS[heading], ""
    for instruction in instructions:
        if instruction != "F":
            step *= 1j if instruction == "L" else -1j
        elif place + step in world:
            place += step
        elif place not in scents:
            scents.add(place)
            fate = " LOST"
            break
    print(int(place.real), int(place.imag), NAMES[step] + fate)
