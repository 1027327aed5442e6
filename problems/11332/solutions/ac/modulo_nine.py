# A number and the sum of its digits leave the same remainder by 9.
import sys

for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    print(n % 9 or 9)
