// Refuses a number with fewer than two divisors above 1 and below its square root.
#include <iostream>

int main() {
  int code = 0;
  std::cin >> code;
  while (std::cin >> code) {
    int found = 0;
    for (int divisor = 2; found < 2 && divisor * divisor < code; ++divisor) found += code % divisor == 0;
    if (found < 2) return 1;
  }
}
