// Wrong: it wants the two sums of alternate digits to be equal, though they may differ by any multiple of 11.
#include <iostream>
#include <string>

int main() {
  std::string number;
  while (std::cin >> number && number != "0") {
    int sums[2] = {0, 0};
    for (size_t i = 0; i < number.size(); ++i) sums[i % 2] += number[i] - '0';
    std::cout << number << (sums[0] == sums[1] ? " is" : " is not") << " a multiple of 11.\n";
  }
}
