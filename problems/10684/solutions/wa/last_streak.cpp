// Wrong: it prints the streak that ends at the last bet, not the best one.
#include <cstdio>

int main() {
  int length, bet;
  while (scanf("%d", &length) == 1 && length != 0) {
    int streak = 0;
    while (length-- > 0) {
      scanf("%d", &bet);
      streak += bet;
      if (streak < 0) streak = 0;
    }
    if (streak > 0) {
      printf("The maximum winning streak is %d.\n", streak);
    } else {
      printf("Losing streak.\n");
    }
  }
}
