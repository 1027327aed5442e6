#include <iostream>

#include "../../components.h"

int main() {
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  Components components(n);
  for (int edge = 1, from = 0, to = 0; std::cin >> from >> to; ++edge) {
    if (components.join(from, to)) std::cout << edge << ' ';
  }
  std::cout << '\n';
  return 0;
}
