// Wrong: it does not restore the water after a query, so a second one about the same lake gets 0.
#include <cstdio>
#include <cstring>

char grid[102][102];

int drain(int row, int column) {
  if (grid[row][column] != 'W') return 0;
  grid[row][column] = 'L';
  int area = 1;
  for (int r = row - 1; r <= row + 1; ++r)
    for (int c = column - 1; c <= column + 1; ++c) area += drain(r, c);
  return area;
}

int main() {
  int cases, row, column;
  char line[101];
  scanf("%d ", &cases);
  while (cases-- > 0) {
    memset(grid, 0, sizeof grid);
    int rows = 0;
    while (fgets(line, sizeof line, stdin) && line[0] != '\n') {
      if (sscanf(line, "%d %d", &row, &column) == 2) {
        printf("%d\n", drain(row, column));
      } else {
        strcpy(grid[++rows] + 1, line);
      }
    }
    if (cases > 0) printf("\n");
  }
}
