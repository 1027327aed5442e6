# The difference, clamped to -1, 0 or 1, picks the symbol.
for _ in range(int(input())):
    a, b = map(int, input().split())
    print("<=>"[max(-1, min(a - b, 1)) + 1])
