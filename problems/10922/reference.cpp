// Sums the digits until one digit is left.
#include <iostream>
#include <string>

std::string digit_sum(const std::string& number) {
  int sum = 0;
  for (const char digit : number) sum += digit - '0';
  return std::to_string(sum);
}

int main() {
  std::string number;
  while (std::cin >> number && number != "0") {
    std::string sum = digit_sum(number);
    int degree = 1;
    for (; sum.size() > 1; sum = digit_sum(sum)) ++degree;
    if (sum == "9") {
      std::cout << number << " is a multiple of 9 and has 9-degree " << degree << ".\n";
    } else {
      std::cout << number << " is not a multiple of 9.\n";
    }
  }
}
