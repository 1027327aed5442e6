# Formats the number in binary, and counts the ones in that text.
import sys

for word in sys.stdin.read().split():
    if word == "0":
        break
    bits = format(int(word), "b")
    print("The parity of {} is {} (mod 2).".format(bits, bits.count("1")))
