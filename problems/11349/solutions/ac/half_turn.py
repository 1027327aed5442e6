# Gives the matrix two quarter turns, and compares.
from typing import List


def quarter_turn(matrix: List[List[int]]) -> List[List[int]]:
    return [list(column) for column in zip(*reversed(matrix))]


for number in range(1, int(input()) + 1):
    size = int(input().split()[-1])
    matrix = [list(map(int, input().split())) for _ in range(size)]
    is_symmetric = min(map(min, matrix)) >= 0 and quarter_turn(quarter_turn(matrix)) == matrix
    print("Test #{}: {}.".format(number, "Symmetric" if is_symmetric else "Non-symmetric"))
