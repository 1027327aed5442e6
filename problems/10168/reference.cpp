// Takes 2 and 2, or 2 and 3, to leave an even number. Goldbach's conjecture, known to hold this far, splits
// that.
#include <iostream>

// For numbers from 2 up.
bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return true;
}

int main() {
  int number;
  while (std::cin >> number) {
    if (number < 8) {
      std::cout << "Impossible.\n";
      continue;
    }
    const int second = 2 + number % 2;
    const int rest = number - 2 - second;
    int third = 2;
    while (!is_prime(third) || !is_prime(rest - third)) ++third;
    std::cout << "2 " << second << ' ' << third << ' ' << rest - third << '\n';
  }
}
