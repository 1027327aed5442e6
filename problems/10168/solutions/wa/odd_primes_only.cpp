// Wrong: it splits the even rest into odd primes only, and so finds nothing for 8 and 9, where the rest is 2
// + 2.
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
    const int second = 2 + number % 2;
    const int rest = number - 2 - second;
    int third = 3;
    while (2 * third <= rest && !(is_prime(third) && is_prime(rest - third))) third += 2;
    if (2 * third <= rest) {
      printf("2 %d %d %d\n", second, third, rest - third);
    } else {
      puts("Impossible.");
    }
  }
}
