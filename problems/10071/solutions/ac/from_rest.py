# A particle that starts from rest reaches 2v at time 2t, so it covers the area of a triangle.
import sys

numbers = map(int, sys.stdin.read().split())
for velocity, time in zip(numbers, numbers):
    print((2 * velocity) * (2 * time) // 2)
