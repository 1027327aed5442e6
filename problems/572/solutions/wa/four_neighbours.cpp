// Wrong: it does not join pockets that touch at a corner.
#include <cstdio>

char grid[100][101];
int rows, columns;

bool drain(int r, int c) {
  if (r < 0 || r >= rows || c < 0 || c >= columns || grid[r][c] != '@') return false;
  grid[r][c] = '*';
  drain(r - 1, c);
  drain(r + 1, c);
  drain(r, c - 1);
  drain(r, c + 1);
  return true;
}

int main() {
  while (scanf("%d %d", &rows, &columns) == 2 && rows != 0) {
    for (int r = 0; r < rows; ++r) scanf("%s", grid[r]);
    int deposits = 0;
    for (int r = 0; r < rows; ++r)
      for (int c = 0; c < columns; ++c) deposits += drain(r, c);
    printf("%d\n", deposits);
  }
}
