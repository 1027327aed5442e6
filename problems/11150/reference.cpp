// Each further drink costs two empty bottles: three go to the shop, and one comes back.
#include <iostream>

int main() {
  int bought;
  while (std::cin >> bought) std::cout << bought + bought / 2 << '\n';
}
