// Wrong: it drops at most one leading zero, so 0 times 25 gives 00.
#include <iostream>
#include <string>
#include <vector>

int main() {
  std::string x, y;
  while (std::cin >> x >> y) {
    std::vector<int> product(x.size() + y.size());
    for (size_t i = 0; i < x.size(); ++i)
      for (size_t j = 0; j < y.size(); ++j) product[i + j + 1] += (x[i] - '0') * (y[j] - '0');
    for (size_t i = product.size() - 1; i > 0; --i) {
      product[i - 1] += product[i] / 10;
      product[i] %= 10;
    }
    for (size_t i = product[0] == 0 ? 1 : 0; i < product.size(); ++i) std::cout << product[i];
    std::cout << '\n';
  }
}
