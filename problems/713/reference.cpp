// A reversed number has its lowest digit first, so it adds from left to right.
#include <algorithm>
#include <iostream>
#include <string>

int digit_at(const std::string& number, std::size_t place) {
  return place < number.size() ? number[place] - '0' : 0;
}

std::string reversed_sum(const std::string& a, const std::string& b) {
  std::string sum;
  int carry = 0;
  for (std::size_t place = 0; place < std::max(a.size(), b.size()) || carry != 0; ++place) {
    const int column = digit_at(a, place) + digit_at(b, place) + carry;
    sum += '0' + column % 10;
    carry = column / 10;
  }
  return sum.substr(sum.find_first_not_of('0'));
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases--) {
    std::string a;
    std::string b;
    std::cin >> a >> b;
    std::cout << reversed_sum(a, b) << '\n';
  }
}
