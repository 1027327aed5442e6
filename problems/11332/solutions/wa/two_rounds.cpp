// Wrong: it sums the digits only twice, but 199 needs three rounds.
#include <cstdio>

int digit_sum(int n) {
  return n == 0 ? 0 : n % 10 + digit_sum(n / 10);
}

int main() {
  int n;
  while (scanf("%d", &n) == 1 && n != 0) printf("%d\n", digit_sum(digit_sum(n)));
}
