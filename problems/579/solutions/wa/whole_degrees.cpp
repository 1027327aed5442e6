// Wrong: it halves the minutes as whole numbers, so an odd minute loses half a degree.
#include <cmath>
#include <cstdio>

int main() {
  int hour, minute;
  while (scanf("%d:%d", &hour, &minute) == 2 && hour != 0) {
    const int hour_hand = hour * 30 + minute / 2;
    double angle = fabs(hour_hand - minute * 6.0);
    if (angle > 180) angle = 360 - angle;
    printf("%.3f\n", angle);
  }
}
