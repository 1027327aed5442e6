# Brings carriage 1 to the front and uncouples it, then carriage 2, and so on.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    length = next(numbers)
    train = [next(numbers) for _ in range(length)]
    swaps = 0
    for carriage in range(1, length + 1):
        swaps += train.index(carriage)
        train.remove(carriage)
    print("Optimal train swapping takes {} swaps.".format(swaps))
