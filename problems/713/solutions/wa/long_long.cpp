// Wrong: 64 bits hold 19 digits, but the numbers have up to 200.
#include <cstdio>

unsigned long long reverse(unsigned long long n) {
  unsigned long long reversed = 0;
  for (; n != 0; n /= 10) reversed = reversed * 10 + n % 10;
  return reversed;
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    unsigned long long a, b;
    scanf("%llu %llu", &a, &b);
    printf("%llu\n", reverse(reverse(a) + reverse(b)));
  }
}
