# Reads the same word in both bases.
import sys

for word in sys.stdin.read().split()[1:]:
    print(bin(int(word)).count("1"), bin(int(word, 16)).count("1"))
