# Finds the least time for the k fastest people from those for k - 1 and k - 2, and then walks back through the table.
import sys
from typing import List


def solve(times: List[int]) -> str:
    if len(times) == 1:
        return "{0}\n{0}\n".format(times[0])
    first, second = times[:2]
    least = [first, second]
    for last in range(2, len(times)):
        least.append(least[last - 1] + first + times[last])
        if last >= 3:
            least[last] = min(least[last], least[last - 2] + first + 2 * second + times[last])
    groups = [[least[-1]]]
    last = len(times) - 1
    while last > 1:
        if least[last] == least[last - 1] + first + times[last]:
            groups += [[times[last], first], [first]]
            last -= 1
        else:
            groups += [[second, first], [second], [times[last], times[last - 1]], [first]]
            last -= 2
    groups.append([second, first])
    return "".join(" ".join(map(str, group)) + "\n" for group in groups)


numbers = map(int, sys.stdin.read().split())
blocks = [solve(sorted(next(numbers) for _ in range(next(numbers)))) for _ in range(next(numbers))]
sys.stdout.write("\n".join(blocks))
