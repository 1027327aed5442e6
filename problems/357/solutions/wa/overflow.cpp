// Wrong: it counts in 32 bits, though 30,000 cents can be made in over 5 * 10^11 ways.
#include <cstdio>

unsigned ways[30001] = {1};

int main() {
  const int coins[] = {1, 5, 10, 25, 50};
  for (int i = 0; i < 5; ++i) {
    for (int amount = coins[i]; amount <= 30000; ++amount) ways[amount] += ways[amount - coins[i]];
  }
  int cents;
  while (scanf("%d", &cents) == 1) {
    if (ways[cents] == 1) {
      printf("There is only 1 way to produce %d cents change.\n", cents);
    } else {
      printf("There are %u ways to produce %d cents change.\n", ways[cents], cents);
    }
  }
}
