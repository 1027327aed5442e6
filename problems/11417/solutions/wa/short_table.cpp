// Wrong: its table stops at 499, though N may be 500.
#include <cstdio>

int sum[501];

int gcd(int a, int b) {
  return b == 0 ? a : gcd(b, a % b);
}

int main() {
  for (int j = 2; j < 500; ++j) {
    sum[j] = sum[j - 1];
    for (int i = 1; i < j; ++i) sum[j] += gcd(i, j);
  }
  int n;
  while (scanf("%d", &n) == 1 && n != 0) printf("%d\n", sum[n]);
}
