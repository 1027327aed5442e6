# Python's integers have no bound, and the closing 0 adds nothing.
import sys

print(sum(map(int, sys.stdin.read().split())))
