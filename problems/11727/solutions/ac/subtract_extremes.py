# Takes the greatest and the least from the sum.
for number in range(1, int(input()) + 1):
    salaries = [int(word) for word in input().split()]
    print("Case {}: {}".format(number, sum(salaries) - max(salaries) - min(salaries)))
