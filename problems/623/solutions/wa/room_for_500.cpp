// Wrong: it has room for 500!, as in the title, but n goes up to 1,000.
#include <cstdio>

const int kDigits = 1200;
char factorials[1001][kDigits];

int main() {
  factorials[0][0] = 1;
  for (int n = 1; n <= 1000; ++n) {
    int carry = 0;
    for (int i = 0; i < kDigits; ++i) {
      carry += factorials[n - 1][i] * n;
      factorials[n][i] = carry % 10;
      carry /= 10;
    }
  }
  int n;
  while (scanf("%d", &n) == 1) {
    int top = kDigits - 1;
    while (top > 0 && factorials[n][top] == 0) --top;
    printf("%d!\n", n);
    for (; top >= 0; --top) putchar('0' + factorials[n][top]);
    putchar('\n');
  }
}
