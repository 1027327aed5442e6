#include <cmath>
#include <cstdio>

int main() {
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (double x1 = 0, y1 = 0, x2 = 0, y2 = 0; std::scanf("%lf %lf %lf %lf", &x1, &y1, &x2, &y2) == 4;) {
    std::printf("%.9f\n", std::hypot(x2 - x1, y2 - y1));
  }
  return 0;
}
