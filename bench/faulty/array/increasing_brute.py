input()
values = list(map(int, input().split()))
longest: list[int] = []
for value in values:
    longest.append(1 + max((length for length, earlier in zip(longest, values) if earlier < value), default=0))
print(max(longest))
