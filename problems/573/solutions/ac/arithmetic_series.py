# The climbs up to any day are an arithmetic series, which gives that day's heights in hundredths of a foot.
import sys
from itertools import count


def outcome(well: int, up: int, down: int, fatigue: int) -> str:
    for day in count(1):
        climbs = min(day, 100 // fatigue + 1)
        climbed = up * (100 * climbs - fatigue * climbs * (climbs - 1) // 2)
        if climbed > 100 * (well + down * (day - 1)):
            return "success on day {}".format(day)
        if climbed < 100 * down * day:
            return "failure on day {}".format(day)


for line in sys.stdin:
    case = [int(word) for word in line.split()]
    if case[0] == 0:
        break
    print(outcome(*case))
