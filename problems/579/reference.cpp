// Measures each hand from the 12, and takes the shorter way between them.
#include <algorithm>
#include <cmath>
#include <cstdio>

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 3;
  int hour;
  int minute;
  while (std::scanf("%d:%d", &hour, &minute) == 2 && hour != 0) {
    const double hour_hand = hour % 12 * 30 + minute / 2.0;
    const double minute_hand = minute * 6;
    const double angle = std::fabs(hour_hand - minute_hand);
    std::printf("%.*f\n", decimals, std::min(angle, 360 - angle));
  }
}
