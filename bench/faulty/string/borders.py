text = input()
border = [0] * len(text)
for end in range(1, len(text)):
    length = border[end - 1]
    while length > 0 and text[end] != text[length]:
        length = border[length - 1]
    if text[end] == text[length]:
        length += 1
    border[end] = length
print(*border)
