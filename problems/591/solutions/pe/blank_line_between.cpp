// Wrong: it prints a blank line between sets, and none after the last.
#include <cstdio>

int main() {
  int stacks, heights[50];
  for (int number = 1; scanf("%d", &stacks) == 1 && stacks != 0; ++number) {
    int sum = 0, moves = 0;
    for (int i = 0; i < stacks; ++i) {
      scanf("%d", &heights[i]);
      sum += heights[i];
    }
    for (int i = 0; i < stacks; ++i) {
      if (heights[i] > sum / stacks) moves += heights[i] - sum / stacks;
    }
    if (number > 1) printf("\n");
    printf("Set #%d\nThe minimum number of moves is %d.\n", number, moves);
  }
}
