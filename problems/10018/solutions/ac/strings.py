# Reverses each number as a text.
for _ in range(int(input())):
    text = input().strip()
    additions = 0
    while text != text[::-1]:
        text = str(int(text) + int(text[::-1]))
        additions += 1
    print(additions, text)
