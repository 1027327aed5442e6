# Translates the message by one table for each row of the keyboard.
message = input().lower()
for row in ("qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"):
    message = message.translate(str.maketrans(row[2:], row[:-2]))
print(message)
