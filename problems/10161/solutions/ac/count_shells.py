# O(sqrt N) steps a case: slow, and accepted on UVa.
while True:
    n = int(input())
    if n == 0:
        break
    shell = 1
    while shell * shell < n:
        shell += 1
    past = n - (shell * shell - shell + 1)
    column, row = shell - max(past, 0), shell + min(past, 0)
    print(*((column, row) if shell % 2 else (row, column)))
