# One step for each ring: slow, and accepted on UVa.
while True:
    size, p = map(int, input().split())
    if size == 0:
        break
    side = 0
    while (side + 1) * (side + 1) < p:
        side += 2
    line = column = (size + 1 + side) // 2
    back = (side + 1) * (side + 1) - p
    for down, left in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        steps = min(back, side)
        line, column, back = line - down * steps, column - left * steps, back - steps
    print("Line = {}, column = {}.".format(line, column))
