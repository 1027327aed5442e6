// Wrong: it calls a prime that reads the same backwards an emirp.
#include <cstdio>

bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return true;
}

int main() {
  int number;
  while (scanf("%d", &number) == 1) {
    int reverse = 0;
    for (int rest = number; rest > 0; rest /= 10) reverse = reverse * 10 + rest % 10;
    printf("%d is %s.\n", number, !is_prime(number) ? "not prime" : is_prime(reverse) ? "emirp" : "prime");
  }
}
