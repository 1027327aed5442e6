// Refuses a sign anywhere but before a number's first digit.
#include <iostream>
#include <string>

int main() {
  std::string number;
  while (std::cin >> number) {
    if (number == "+" || number == "-") return 1;
    if (number.find_first_of("+-", 1) != std::string::npos) return 1;
  }
}
