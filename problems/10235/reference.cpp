// Tests the number and its reverse by trial division.
#include <iostream>

bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return true;
}

int reversed(int number) {
  int result = 0;
  for (; number > 0; number /= 10) result = result * 10 + number % 10;
  return result;
}

const char* describe(int number) {
  if (!is_prime(number)) return "not prime";
  const int reverse = reversed(number);
  return reverse != number && is_prime(reverse) ? "emirp" : "prime";
}

int main() {
  int number;
  while (std::cin >> number) std::cout << number << " is " << describe(number) << ".\n";
}
