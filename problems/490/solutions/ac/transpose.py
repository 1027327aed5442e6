# Transposes the text, and mirrors each line of the result.
import sys
from itertools import zip_longest

for column in zip_longest(*sys.stdin.read().splitlines(), fillvalue=" "):
    print("".join(reversed(column)))
