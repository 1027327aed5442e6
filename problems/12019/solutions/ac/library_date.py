# Asks the standard library's calendar.
import sys
from datetime import date

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    print(date(2011, next(numbers), next(numbers)).strftime("%A"))
