// Wrong: it swaps each carriage straight into its place, though only neighbours may be swapped.
#include <algorithm>
#include <cstdio>

int main() {
  int cases, length, train[51];
  scanf("%d", &cases);
  while (cases-- > 0) {
    scanf("%d", &length);
    for (int i = 1; i <= length; ++i) scanf("%d", &train[i]);
    int swaps = 0;
    for (int i = 1; i <= length; ++i) {
      for (; train[i] != i; ++swaps) std::swap(train[i], train[train[i]]);
    }
    printf("Optimal train swapping takes %d swaps.\n", swaps);
  }
}
