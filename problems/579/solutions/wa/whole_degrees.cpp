// Wrong: it halves the minutes as whole numbers, so an odd minute loses half a degree.
#include <cmath>
#include <cstdio>

int main() {
  int hour, minute;
  while (scanf("%d:%d", &hour, &minute) == 2 && hour != 0) {
    double angle = fabs(hour * 30 + minute / 2 - minute * 6);
    if (angle > 180) angle = 360 - angle;
    printf("%.3f\n", angle);
  }
}
