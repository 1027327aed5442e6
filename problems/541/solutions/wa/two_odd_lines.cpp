// Wrong: it changes a bit whenever two lines are odd, even if both are rows or both are columns.
#include <cstdio>

int main() {
  int size, bit;
  while (scanf("%d", &size) == 1 && size != 0) {
    int row_sums[100] = {}, column_sums[100] = {};
    for (int r = 1; r <= size; ++r) {
      for (int c = 1; c <= size; ++c) {
        scanf("%d", &bit);
        row_sums[r] += bit;
        column_sums[c] += bit;
      }
    }
    int odd = 0, row = 0, column = 0;
    for (int i = 1; i <= size; ++i) {
      odd += row_sums[i] % 2 + column_sums[i] % 2;
      if (row_sums[i] % 2 == 1) row = i;
      if (column_sums[i] % 2 == 1) column = i;
    }
    if (odd == 2) {
      printf("Change bit (%d,%d)\n", row, column);
    } else {
      puts(odd == 0 ? "OK" : "Corrupt");
    }
  }
}
