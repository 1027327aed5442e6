# Prints the commonest letter that is left, and strikes it from the text.
from string import ascii_uppercase

text = "".join(input() for _ in range(int(input()))).upper()
while True:
    letter = max(ascii_uppercase, key=text.count)
    if letter not in text:
        break
    print(letter, text.count(letter))
    text = text.replace(letter, "")
