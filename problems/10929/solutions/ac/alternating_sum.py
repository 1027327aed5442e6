# A number is a multiple of 11 when the alternating sum of its digits is one.
import sys

for number in sys.stdin.read().split():
    if number == "0":
        break
    difference = sum(map(int, number[::2])) - sum(map(int, number[1::2]))
    print("{} is {}a multiple of 11.".format(number, "not " if difference % 11 else ""))
