// Rectangles and points on one grid. A coarse grid puts many points on borders.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
  const int reaches[] = {3, 6, 20, 400};
  const int reach = reaches[between(0, 3)];
  const double step = between(1, 25) / 10.0;
  const int figures = between(0, 3) == 0 ? 10 : between(1, 10);
  for (int i = 0; i < figures; ++i) {
    const int left = between(-reach, reach - 1);
    const int right = between(left + 1, reach);
    const int top = between(1 - reach, reach);
    const int bottom = between(-reach, top - 1);
    std::printf("r %.1f %.1f %.1f %.1f\n", left * step, top * step, right * step, bottom * step);
  }
  std::printf("*\n");
  const int most_points = between(0, 4) == 0 ? 200 : 20;
  for (int points = between(1, most_points); points > 0; --points) {
    const int x = between(-reach, reach);
    const int y = between(-reach, reach);
    std::printf("%.1f %.1f\n", x * step, y * step);
  }
  std::printf("9999.9 9999.9\n");
}
