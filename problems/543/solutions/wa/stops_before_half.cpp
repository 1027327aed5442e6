// Wrong: it tries only a < n / 2, and so misses 6 = 3 + 3.
#include <cstdio>

bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return true;
}

int main() {
  int n;
  while (scanf("%d", &n) == 1 && n != 0) {
    int a = 3;
    while (a < n / 2 && !(is_prime(a) && is_prime(n - a))) a += 2;
    if (a < n / 2) {
      printf("%d = %d + %d\n", n, a, n - a);
    } else {
      puts("Goldbach's conjecture is wrong.");
    }
  }
}
