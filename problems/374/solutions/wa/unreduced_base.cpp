// Wrong: it squares the base before it reduces it, which overflows 32 bits.
#include <cstdio>

int main() {
  unsigned base, power, modulus;
  while (scanf("%u %u %u", &base, &power, &modulus) == 3) {
    unsigned result = 1 % modulus;
    for (; power != 0; power /= 2) {
      if (power % 2 == 1) result = result * base % modulus;
      base = base * base % modulus;
    }
    printf("%u\n", result);
  }
}
