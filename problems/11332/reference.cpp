// Sums the digits until one is left.
#include <iostream>

int digit_sum(int n) {
  int sum = 0;
  for (; n != 0; n /= 10) sum += n % 10;
  return sum;
}

int main() {
  int n;
  while (std::cin >> n && n != 0) {
    while (n > 9) n = digit_sum(n);
    std::cout << n << '\n';
  }
}
