// Wrong: it sums only a number of several digits, so 9 itself gets degree 0.
#include <iostream>
#include <string>

int main() {
  std::string number;
  while (std::cin >> number && number != "0") {
    std::string rest = number;
    int degree = 0;
    for (; rest.size() > 1; ++degree) {
      int sum = 0;
      for (const char digit : rest) sum += digit - '0';
      rest = std::to_string(sum);
    }
    if (rest == "9") {
      std::cout << number << " is a multiple of 9 and has 9-degree " << degree << ".\n";
    } else {
      std::cout << number << " is not a multiple of 9.\n";
    }
  }
}
