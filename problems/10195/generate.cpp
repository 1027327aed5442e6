// Triangles of all sizes. Only those with whole sides may be flat.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

struct Scale {
  int most_units;
  int decimals;
};

int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
  const Scale scales[] = {{6, 0}, {100, 0}, {1000000, 0}, {200, 1}, {10000000, 1}, {100000, 2}, {10000, 3}};
  for (int left = between(1, 12); left > 0;) {
    const Scale scale = scales[between(0, 6)];
    const int a = between(0, scale.most_units);
    const int b = between(0, scale.most_units);
    const int c = between(0, scale.most_units);
    const int slack = a + b + c - 2 * std::max({a, b, c});
    if (slack < 0 || (slack == 0 && scale.decimals > 0)) continue;
    const double unit = std::pow(10, scale.decimals);
    const int shown = std::max(scale.decimals, 1);
    std::printf("%.*f %.*f %.*f\n", shown, a / unit, shown, b / unit, shown, c / unit);
    --left;
  }
}
