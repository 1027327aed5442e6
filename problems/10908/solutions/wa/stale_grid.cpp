// Wrong: it counts on empty cells beyond the last row, where an earlier grid may still be.
#include <cstdio>

char grid[103][103];

bool is_uniform(int row, int column, int radius) {
  for (int r = row - radius; r <= row + radius; ++r)
    for (int c = column - radius; c <= column + radius; ++c)
      if (grid[r][c] != grid[row][column]) return false;
  return true;
}

int main() {
  int cases, rows, columns, queries, row, column;
  scanf("%d", &cases);
  while (cases-- > 0) {
    scanf("%d %d %d", &rows, &columns, &queries);
    printf("%d %d %d\n", rows, columns, queries);
    for (int r = 1; r <= rows; ++r) scanf("%s", grid[r] + 1);
    while (queries-- > 0) {
      scanf("%d %d", &row, &column);
      int radius = 0;
      while (is_uniform(row + 1, column + 1, radius + 1)) ++radius;
      printf("%d\n", 2 * radius + 1);
    }
  }
}
