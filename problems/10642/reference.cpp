// Subtracts the two points' places on the path. Diagonal d has 1 + 2 + ... + d points before it.
#include <iostream>

long long place(long long x, long long y) {
  const long long diagonal = x + y;
  return diagonal * (diagonal + 1) / 2 + x;
}

int main() {
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int x1, y1, x2, y2;
    std::cin >> x1 >> y1 >> x2 >> y2;
    std::cout << "Case " << number << ": " << place(x2, y2) - place(x1, y1) << '\n';
  }
}
