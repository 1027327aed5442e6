# Wrong: it compares the numbers as text, where 9 comes after 10.
for _ in range(int(input())):
    a, b = input().split()
    print("<" if a < b else ">" if a > b else "=")
