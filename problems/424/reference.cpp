// Adds each number to the sum column by column.
#include <algorithm>
#include <iostream>
#include <string>

// Both numbers have their lowest digit first.
void add(std::string& sum, const std::string& number) {
  int carry = 0;
  for (std::size_t i = 0; i < number.size() || carry != 0; ++i) {
    if (i == sum.size()) sum += '0';
    int column = sum[i] - '0' + carry;
    if (i < number.size()) column += number[i] - '0';
    sum[i] = '0' + column % 10;
    carry = column / 10;
  }
}

int main() {
  std::string sum = "0";
  std::string number;
  while (std::cin >> number && number != "0") {
    std::reverse(number.begin(), number.end());
    add(sum, number);
  }
  std::reverse(sum.begin(), sum.end());
  std::cout << sum << '\n';
}
