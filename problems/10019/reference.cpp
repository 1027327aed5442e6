// Each hexadecimal digit is four bits of its own, so the second count goes digit by digit.
#include <iostream>

int ones(int number) {
  int count = 0;
  for (; number > 0; number /= 2) count += number % 2;
  return count;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int number;
    std::cin >> number;
    int hexadecimal_ones = 0;
    for (int rest = number; rest > 0; rest /= 10) hexadecimal_ones += ones(rest % 10);
    std::cout << ones(number) << ' ' << hexadecimal_ones << '\n';
  }
}
