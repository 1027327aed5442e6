// The first corner of each rectangle is above the second, and to its left.
#include <iostream>

int main() {
  char kind;
  double left, top, right, bottom;
  while (std::cin >> kind && kind == 'r' && std::cin >> left >> top >> right >> bottom) {
    if (left >= right || bottom >= top) return 1;
  }
}
