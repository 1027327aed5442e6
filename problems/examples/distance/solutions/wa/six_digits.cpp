// A stream prints six significant digits unless it is told otherwise.
#include <cmath>
#include <iostream>

int main() {
  int cases = 0;
  std::cin >> cases;
  for (double x1 = 0, y1 = 0, x2 = 0, y2 = 0; std::cin >> x1 >> y1 >> x2 >> y2;) {
    std::cout << std::hypot(x2 - x1, y2 - y1) << '\n';
  }
  return 0;
}
