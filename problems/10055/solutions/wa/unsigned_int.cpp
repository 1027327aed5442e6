// Wrong: an unsigned int stops one short of 2^32.
#include <cstdio>

int main() {
  unsigned a, b;
  while (scanf("%u %u", &a, &b) == 2) printf("%u\n", a > b ? a - b : b - a);
}
