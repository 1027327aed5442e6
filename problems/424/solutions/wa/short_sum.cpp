// Wrong: it keeps 101 digits of the sum, which can have 102.
#include <iostream>
#include <string>

int main() {
  const int digits = 101;
  int sum[digits] = {};
  std::string number;
  while (std::cin >> number && number != "0") {
    const int length = number.size();
    int carry = 0;
    for (int i = 0; i < digits; ++i) {
      carry += sum[i] + (i < length ? number[length - 1 - i] - '0' : 0);
      sum[i] = carry % 10;
      carry /= 10;
    }
  }
  int top = digits - 1;
  while (top > 0 && sum[top] == 0) --top;
  for (; top >= 0; --top) std::cout << sum[top];
  std::cout << '\n';
}
