// Squares the base for each bit of the power. 46339^2 fits an int.
#include <iostream>

int power_modulo(int base, int power, int modulus) {
  int result = 1 % modulus;
  base %= modulus;
  for (; power != 0; power /= 2) {
    if (power % 2 == 1) result = result * base % modulus;
    base = base * base % modulus;
  }
  return result;
}

int main() {
  int base;
  int power;
  int modulus;
  while (std::cin >> base >> power >> modulus) std::cout << power_modulo(base, power, modulus) << '\n';
}
