// Takes the two least divisors above 1. As an answer exists, both are below the square root.
#include <iostream>

int next_divisor(int code, int after) {
  int divisor = after + 1;
  while (code % divisor != 0) ++divisor;
  return divisor;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int code;
    std::cin >> code;
    const int first = next_divisor(code, 1);
    const int second = next_divisor(code, first);
    std::cout << "Case #" << number << ": " << code;
    std::cout << " = " << first << " * " << code / first;
    std::cout << " = " << second << " * " << code / second << '\n';
  }
}
