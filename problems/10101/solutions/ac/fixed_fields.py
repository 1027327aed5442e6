# Pads the number to 15 digits, and cuts it into nine fields.
import sys

GROUP = [(2, ["lakh"]), (2, ["hajar"]), (1, ["shata"])]
FIELDS = [(1, ["kuti"])] + GROUP + [(2, ["kuti"])] + GROUP + [(2, [])]

for number, text in enumerate(sys.stdin.read().split(), 1):
    digits = text.zfill(15)
    words = []
    for width, unit in FIELDS:
        count, digits = int(digits[:width]), digits[width:]
        if count:
            words += [str(count)] + unit
        elif words and unit == ["kuti"]:
            words += unit
    print("{:4}. {}".format(number, " ".join(words) or "0"))
