# Sorts the countries, and measures each run of equal ones.
from itertools import groupby

countries = [input().split()[0] for _ in range(int(input()))]
for country, run in groupby(sorted(countries, key=str.lower)):
    print(country, len(list(run)))
