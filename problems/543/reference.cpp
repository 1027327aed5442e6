// Tries each odd a in turn, and tests both parts by trial division. The conjecture holds in this range.
#include <iostream>

bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return true;
}

int main() {
  int number;
  while (std::cin >> number && number != 0) {
    int first = 3;
    while (!is_prime(first) || !is_prime(number - first)) first += 2;
    std::cout << number << " = " << first << " + " << number - first << '\n';
  }
}
