// A number in base N is divisible by N - 1 just when the sum of its digits is.
#include <algorithm>
#include <iostream>
#include <string>

const int kLargestBase = 62;

int main() {
  const std::string digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  std::string number;
  while (std::cin >> number) {
    int sum = 0;
    int base = 2;
    for (const char symbol : number) {
      if (symbol == '+' || symbol == '-') continue;
      const int digit = digits.find(symbol);
      sum += digit;
      base = std::max(base, digit + 1);
    }
    while (base <= kLargestBase && sum % (base - 1) != 0) ++base;
    if (base <= kLargestBase) {
      std::cout << base << '\n';
    } else {
      std::cout << "such number is impossible!\n";
    }
  }
}
