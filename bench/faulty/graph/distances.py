import heapq

FAR = 10**18
n, m = map(int, input().split())
near: list[dict[int, int]] = [{} for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    near[u][v] = near[v][u] = min(w, near[u].get(v, FAR))
distance = [FAR] * (n + 1)
distance[1] = 0
queue = [(0, 1)]
while queue:
    so_far, vertex = heapq.heappop(queue)
    if so_far > distance[vertex]:
        continue
    for other, length in near[vertex].items():
        if so_far + length < distance[other]:
            distance[other] = so_far + length
            heapq.heappush(queue, (distance[other], other))
print(*(-1 if each == FAR else each for each in distance[1:]))
