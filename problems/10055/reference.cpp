// Takes the absolute difference in 64 bits, since 2^32 does not fit 32.
#include <cstdlib>
#include <iostream>

int main() {
  long long a;
  long long b;
  while (std::cin >> a >> b) std::cout << std::llabs(a - b) << '\n';
}
