// Wrong: past 180 degrees it measures the longer arc.
#include <cmath>
#include <cstdio>

int main() {
  double height, angle;
  char unit[4];
  while (scanf("%lf %lf %3s", &height, &angle, unit) == 3) {
    if (unit[0] == 'm') angle /= 60;
    angle *= acos(-1.0) / 180;
    const double radius = 6440 + height;
    printf("%.6f %.6f\n", radius * angle, 2 * radius * sin(angle / 2));
  }
}
