# Python's pow takes a modulus.
import sys

numbers = list(map(int, sys.stdin.read().split()))
for base, power, modulus in zip(numbers[::3], numbers[1::3], numbers[2::3]):
    print(pow(base, power, modulus))
