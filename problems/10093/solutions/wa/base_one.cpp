// Wrong: it starts one above the largest digit, so for 0 it tries base 1.
#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>

int main() {
  std::string number;
  while (std::cin >> number) {
    int sum = 0, largest = 0;
    for (const char symbol : number) {
      int digit = 0;
      if (isdigit(symbol)) digit = symbol - '0';
      if (isupper(symbol)) digit = symbol - 'A' + 10;
      if (islower(symbol)) digit = symbol - 'a' + 36;
      sum += digit;
      largest = std::max(largest, digit);
    }
    while (sum > 0 && largest < 62 && sum % largest != 0) ++largest;
    if (largest < 62) {
      std::cout << largest + 1 << '\n';
    } else {
      std::cout << "such number is impossible!\n";
    }
  }
}
