# Each water cell starts as a lake of its own, and lakes that touch are merged, the smaller into the larger.
import re
import sys
from typing import List


def solve(words: List[str]) -> str:
    lake_of = {}
    for r, line in enumerate(filter(str.isalpha, words), 1):
        for c, mark in enumerate(line, 1):
            if mark == "W":
                lake_of[r, c] = [(r, c)]
                for near in (r - 1, c - 1), (r - 1, c), (r - 1, c + 1), (r, c - 1):
                    if near in lake_of and lake_of[near] is not lake_of[r, c]:
                        smaller, larger = sorted((lake_of[near], lake_of[r, c]), key=len)
                        larger += smaller
                        lake_of.update((cell, larger) for cell in smaller)
    numbers = map(int, filter(str.isdigit, words))
    return "".join("{}\n".format(len(lake_of[cell])) for cell in zip(numbers, numbers))


cases = re.findall(r"[LW][LW\s]*[\d\s]+", sys.stdin.read())
sys.stdout.write("\n".join(solve(case.split()) for case in cases))
