n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
distance = {1: 0}
before: dict[int, int] = {}
while before != distance:
    before = dict(distance)
    for u, v, w in edges:
        for start, end in ((u, v), (v, u)):
            if start in distance:
                distance[end] = min(distance.get(end, 10**18), distance[start] + w)
print(*(distance.get(vertex, -1) for vertex in range(1, n + 1)))
