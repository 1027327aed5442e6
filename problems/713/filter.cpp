// A reversed number is positive, and never ends in 0.
#include <iostream>
#include <string>

int main() {
  int cases;
  std::cin >> cases;
  std::string number;
  while (std::cin >> number) {
    if (number.back() == '0') return 1;
  }
}
