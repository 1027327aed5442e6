// Wrong: it never clears the field, so the mines of a larger one before it are counted at the edge.
#include <cstdio>

char field[103][103];

int main() {
  int rows, columns, number = 0;
  while (scanf("%d %d", &rows, &columns) == 2 && rows != 0) {
    for (int r = 1; r <= rows; ++r) scanf("%s", field[r] + 1);
    if (number > 0) printf("\n");
    printf("Field #%d:\n", ++number);
    for (int r = 1; r <= rows; ++r) {
      for (int c = 1; c <= columns; ++c) {
        int mines = 0;
        for (int i = r - 1; i <= r + 1; ++i)
          for (int j = c - 1; j <= c + 1; ++j) mines += field[i][j] == '*';
        putchar(field[r][c] == '*' ? '*' : '0' + mines);
      }
      putchar('\n');
    }
  }
}
