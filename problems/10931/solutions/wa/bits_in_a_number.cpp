// Wrong: it keeps the bits as the digits of a decimal number, which overflows from 2^19 on.
#include <cstdio>

int main() {
  int number;
  while (scanf("%d", &number) == 1 && number != 0) {
    unsigned long long bits = 0;
    int ones = 0;
    for (unsigned long long place = 1; number > 0; number /= 2, place *= 10) {
      bits += number % 2 * place;
      ones += number % 2;
    }
    printf("The parity of %lld is %d (mod 2).\n", static_cast<long long>(bits), ones);
  }
}
