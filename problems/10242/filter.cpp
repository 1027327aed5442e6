// The sides share an end and are not on one line, and the fourth corner is within the bounds too.
#include <cmath>
#include <iostream>
#include <utility>

using Point = std::pair<long long, long long>;

bool read(Point& point) {
  double x;
  double y;
  if (!(std::cin >> x >> y)) return false;
  point = {std::llround(x * 1000), std::llround(y * 1000)};
  return true;
}

int main() {
  const long long limit = 10000000;
  Point a, b, c, d;
  while (read(a) && read(b) && read(c) && read(d)) {
    if (b == c || b == d) std::swap(a, b);
    if (a == d) std::swap(c, d);
    if (a != c) return 1;
    if ((b.first - a.first) * (d.second - a.second) == (b.second - a.second) * (d.first - a.first)) return 1;
    if (std::abs(b.first + d.first - a.first) > limit) return 1;
    if (std::abs(b.second + d.second - a.second) > limit) return 1;
  }
}
