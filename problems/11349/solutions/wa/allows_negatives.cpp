// Wrong: it forgets that a symmetric matrix has no negative element.
#include <cstdio>

long long matrix[100][100];

int main() {
  int cases, size;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; ++number) {
    scanf(" N = %d", &size);
    for (int r = 0; r < size; ++r)
      for (int c = 0; c < size; ++c) scanf("%lld", &matrix[r][c]);
    bool is_symmetric = true;
    for (int r = 0; r < size; ++r)
      for (int c = 0; c < size; ++c) is_symmetric &= matrix[r][c] == matrix[size - 1 - r][size - 1 - c];
    printf("Test #%d: %s.\n", number, is_symmetric ? "Symmetric" : "Non-symmetric");
  }
}
