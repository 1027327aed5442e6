// Keeps the remainder by 11 while it reads the digits.
#include <iostream>
#include <string>

int main() {
  std::string number;
  while (std::cin >> number && number != "0") {
    int remainder = 0;
    for (const char digit : number) remainder = (remainder * 10 + (digit - '0')) % 11;
    std::cout << number << (remainder == 0 ? " is" : " is not") << " a multiple of 11.\n";
  }
}
