// Wrong: it rounds the scores down when the sum and the difference are not both even or both odd.
#include <cstdio>

int main() {
  int cases, sum, difference;
  scanf("%d", &cases);
  while (cases-- > 0) {
    scanf("%d %d", &sum, &difference);
    if (sum < difference) {
      puts("impossible");
    } else {
      printf("%d %d\n", (sum + difference) / 2, (sum - difference) / 2);
    }
  }
}
