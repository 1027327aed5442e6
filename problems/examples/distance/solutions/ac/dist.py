import math

for _ in range(int(input())):
    x1, y1, x2, y2 = map(float, input().split())
    print(math.dist((x1, y1), (x2, y2)))
