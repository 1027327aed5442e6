# Reverses the texts, and adds them as Python's integers, which have no bound.
def reverse(n: int) -> int:
    return int(str(n)[::-1])


for _ in range(int(input())):
    a, b = map(int, input().split())
    print(reverse(reverse(a) + reverse(b)))
