import bisect

input()
tails: list[int] = []
for value in map(int, input().split()):
    place = bisect.bisect_left(tails, value)
    if place == len(tails):
        tails.append(value)
    else:
        tails[place] = value
print(len(tails))
