// Wrong: its best sum starts at 0, which no rectangle reaches if all the numbers are negative.
#include <algorithm>
#include <cstdio>

int array[100][100];

int main() {
  int size, best = 0;
  scanf("%d", &size);
  for (int r = 0; r < size; ++r)
    for (int c = 0; c < size; ++c) scanf("%d", &array[r][c]);
  for (int top = 0; top < size; ++top) {
    int column_sums[100] = {};
    for (int bottom = top; bottom < size; ++bottom) {
      int run = 0;
      for (int c = 0; c < size; ++c) {
        column_sums[c] += array[bottom][c];
        run = std::max(run + column_sums[c], 0);
        best = std::max(best, run);
      }
    }
  }
  printf("%d\n", best);
}
