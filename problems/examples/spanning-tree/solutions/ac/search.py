# Usually another tree than the reference's.
n, m = map(int, input().split())
neighbours: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for edge in range(1, m + 1):
    a, b = map(int, input().split())
    neighbours[a].append((b, edge))
    neighbours[b].append((a, edge))
reached = {n}
queue = [n]
for vertex in queue:
    for other, edge in neighbours[vertex]:
        if other not in reached:
            reached.add(other)
            queue.append(other)
            print(edge)
