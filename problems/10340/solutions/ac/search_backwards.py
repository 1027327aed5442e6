# Finds each character of s, from the last, at its latest place in t.
import sys

words = sys.stdin.read().split()
for s, t in zip(words[::2], words[1::2]):
    end = len(t)
    for character in reversed(s):
        end = t.rfind(character, 0, end)
        if end < 0:
            break
    print("No" if end < 0 else "Yes")
