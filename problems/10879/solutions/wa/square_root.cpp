// Wrong: it searches down from the square root itself, so for a square its first two factors are equal.
#include <cmath>
#include <cstdio>

int main() {
  int cases, code;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; ++number) {
    scanf("%d", &code);
    printf("Case #%d: %d", number, code);
    int found = 0;
    for (int divisor = std::sqrt(code); found < 2; --divisor) {
      if (code % divisor != 0) continue;
      printf(" = %d * %d", divisor, code / divisor);
      ++found;
    }
    putchar('\n');
  }
}
