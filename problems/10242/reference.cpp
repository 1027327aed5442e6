// The fourth corner is the sum of the two free ends less the shared one. Whole millimetres keep it exact.
#include <cmath>
#include <cstdio>
#include <iostream>

struct Point {
  long x;
  long y;
};

bool read(Point& point) {
  double x;
  double y;
  if (!(std::cin >> x >> y)) return false;
  point = {std::lround(x * 1000), std::lround(y * 1000)};
  return true;
}

bool same(const Point& a, const Point& b) {
  return a.x == b.x && a.y == b.y;
}

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 3;
  Point a, b, c, d;
  while (read(a) && read(b) && read(c) && read(d)) {
    const Point shared = same(a, c) || same(a, d) ? a : b;
    // The shared end is among the four twice, so it is taken away three times.
    const long x = a.x + b.x + c.x + d.x - 3 * shared.x;
    const long y = a.y + b.y + c.y + d.y - 3 * shared.y;
    std::printf("%.*f %.*f\n", decimals, x / 1000.0, decimals, y / 1000.0);
  }
}
