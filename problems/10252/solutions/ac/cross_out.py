# Takes the first string's letters in order, and crosses each out of the second.
import sys

lines = sys.stdin.read().splitlines()
for a, b in zip(lines[::2], lines[1::2]):
    rest = b
    common = ""
    for letter in sorted(a):
        if letter in rest:
            rest = rest.replace(letter, "", 1)
            common += letter
    print(common)
