# Every round shares out the wins alike, so a player's share of the first round is the answer.
import sys

words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    players, success, player = int(next(words)), float(next(words)), int(next(words))
    wins = [success]
    while len(wins) < players:
        wins.append(wins[-1] * (1 - success))
    print("{:.4f}".format(wins[player - 1] / sum(wins) if success else 0))
