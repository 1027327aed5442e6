// Parallelograms on coarse grids, where corners often share one coordinate, and on fine ones.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <utility>

struct Point {
  long long x;
  long long y;
};

struct Grid {
  int reach;
  int millimetres;
};

void print(const Point& point, const Grid& grid, char end) {
  std::printf("%.3f %.3f%c", point.x * grid.millimetres / 1e3, point.y * grid.millimetres / 1e3, end);
}

int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
  const Grid grids[] = {{2, 1000}, {10, 100}, {3, 1}, {10000, 1}, {10000000, 1}};
  for (int left = between(1, 12); left > 0;) {
    const Grid grid = grids[between(0, 4)];
    const auto draw = [&] {
      return Point{between(-grid.reach, grid.reach), between(-grid.reach, grid.reach)};
    };
    Point a = draw();
    Point b = draw();
    Point c = a;
    Point d = draw();
    if ((b.x - a.x) * (d.y - a.y) == (b.y - a.y) * (d.x - a.x)) continue;
    if (std::abs(b.x + d.x - a.x) > grid.reach || std::abs(b.y + d.y - a.y) > grid.reach) continue;
    if (between(0, 1) == 1) std::swap(a, b);
    if (between(0, 1) == 1) std::swap(c, d);
    print(a, grid, ' ');
    print(b, grid, ' ');
    print(c, grid, ' ');
    print(d, grid, '\n');
    --left;
  }
}
