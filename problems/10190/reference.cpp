// Divides while it can, and prints the sequence only if it came down to 1.
#include <iostream>
#include <string>

std::string sequence(int number, int divisor) {
  if (number < 2 || divisor < 2) return "Boring!";
  std::string terms;
  for (; number % divisor == 0; number /= divisor) terms += std::to_string(number) + ' ';
  return number == 1 ? terms + '1' : "Boring!";
}

int main() {
  int number;
  int divisor;
  while (std::cin >> number >> divisor) std::cout << sequence(number, divisor) << '\n';
}
