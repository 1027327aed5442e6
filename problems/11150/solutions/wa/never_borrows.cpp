// Wrong: it stops at two empty bottles, where a borrowed one gives another drink.
#include <cstdio>

int main() {
  int empty;
  while (scanf("%d", &empty) == 1) {
    int drunk = empty;
    while (empty >= 3) {
      drunk += empty / 3;
      empty = empty / 3 + empty % 3;
    }
    printf("%d\n", drunk);
  }
}
