// Prints numbers in random bases, half of them made divisible by the base less one.
#include <iostream>
#include <random>
#include <string>

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  const std::string digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  for (int cases = 1 + random() % 30; cases > 0; --cases) {
    const int base = 2 + random() % 61;
    const int longest = random() % 4 == 0 ? 88 : 5;
    const int length = 1 + random() % longest;
    if (random() % 6 == 0) std::cout << "+-"[random() % 2];
    int sum = 0;
    for (int place = 0; place < length; ++place) {
      const int digit = place == 0 ? 1 + random() % (base - 1) : random() % base;
      sum += digit;
      std::cout << digits[digit];
    }
    if (random() % 2 == 0) std::cout << digits[base - 1 - sum % (base - 1)];
    std::cout << '\n';
  }
}
