# Collects the pairs of characters that face each other, and asks whether all are of one kind.
import sys

MIRRORED = {c + c for c in "AHIMOTUVWXY18"} | {"E3", "3E", "JL", "LJ", "S2", "2S", "Z5", "5Z"}
KINDS = ["not a palindrome", "a regular palindrome", "a mirrored string", "a mirrored palindrome"]

for text in sys.stdin.read().split():
    pairs = {a + b for a, b in zip(text, reversed(text))}
    is_palindrome = all(a == b for a, b in pairs)
    is_mirrored = pairs <= MIRRORED
    print("{} -- is {}.\n".format(text, KINDS[is_palindrome + 2 * is_mirrored]))
