// Wrong: it keeps 1,000 digits, but F(5000) has 1,045.
#include <cstdio>

const int kDigits = 1000;
char fibonacci[5001][kDigits];

int main() {
  fibonacci[1][0] = 1;
  for (int n = 2; n <= 5000; ++n) {
    int carry = 0;
    for (int i = 0; i < kDigits; ++i) {
      carry += fibonacci[n - 1][i] + fibonacci[n - 2][i];
      fibonacci[n][i] = carry % 10;
      carry /= 10;
    }
  }
  int n;
  while (scanf("%d", &n) == 1) {
    int top = kDigits - 1;
    while (top > 0 && fibonacci[n][top] == 0) --top;
    printf("The Fibonacci number for %d is ", n);
    for (; top >= 0; --top) putchar('0' + fibonacci[n][top]);
    putchar('\n');
  }
}
