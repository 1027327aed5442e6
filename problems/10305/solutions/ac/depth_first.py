# Before a task, does all that it needs, by depth-first search.
import sys
from typing import List


def do(task: int, needs: List[List[int]], done: List[bool], order: List[int]) -> None:
    if done[task]:
        return
    done[task] = True
    for earlier in needs[task]:
        do(earlier, needs, done, order)
    order.append(task)


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for tasks, rules in zip(numbers, numbers):
        if tasks == 0:
            break
        needs = [[] for _ in range(tasks + 1)]
        for _ in range(rules):
            first, second = next(numbers), next(numbers)
            needs[second].append(first)
        done = [False] * (tasks + 1)
        order = []
        for task in range(tasks, 0, -1):
            do(task, needs, done, order)
        print(*order)


main()
