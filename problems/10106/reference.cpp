// Long multiplication.
#include <iostream>
#include <string>

std::string multiply(const std::string& x, const std::string& y) {
  std::string product(x.size() + y.size(), '0');
  for (int i = x.size() - 1; i >= 0; --i) {
    int carry = 0;
    for (int j = y.size() - 1; j >= 0; --j) {
      char& digit = product[i + j + 1];
      const int column = (x[i] - '0') * (y[j] - '0') + (digit - '0') + carry;
      digit = '0' + column % 10;
      carry = column / 10;
    }
    product[i] = '0' + carry;
  }
  const std::size_t first = product.find_first_not_of('0');
  return first == std::string::npos ? "0" : product.substr(first);
}

int main() {
  std::string x;
  std::string y;
  while (std::cin >> x >> y) std::cout << multiply(x, y) << '\n';
}
