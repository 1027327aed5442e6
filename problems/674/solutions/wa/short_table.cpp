// Wrong: its table stops at 7,488 cents, one short of the largest amount.
#include <cstdio>

int ways[7490] = {1};

int main() {
  const int coins[] = {1, 5, 10, 25, 50};
  for (int i = 0; i < 5; ++i) {
    for (int amount = coins[i]; amount < 7489; ++amount) ways[amount] += ways[amount - coins[i]];
  }
  int cents;
  while (scanf("%d", &cents) == 1) printf("%d\n", ways[cents]);
}
