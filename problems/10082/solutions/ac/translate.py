# Translates the text by one table for each row of the keyboard.
import sys

text = sys.stdin.read()
for row in ("`1234567890-=", "QWERTYUIOP[]\\", "ASDFGHJKL;'", "ZXCVBNM,./"):
    text = text.translate(str.maketrans(row[1:], row[:-1]))
sys.stdout.write(text)
