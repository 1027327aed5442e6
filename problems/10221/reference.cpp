// The arc is r * angle, and the chord 2 * r * sin(angle / 2), for the angle of the shorter way round.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <string>

const int kEarthRadius = 6440;

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 6;
  const double pi = std::acos(-1.0);
  int height;
  int amount;
  std::string unit;
  while (std::cin >> height >> amount >> unit) {
    const double radius = kEarthRadius + height;
    const double degrees = unit == "min" ? amount / 60.0 : amount;
    const double angle = std::min(degrees, 360 - degrees) * pi / 180;
    std::printf("%.*f %.*f\n", decimals, radius * angle, decimals, 2 * radius * std::sin(angle / 2));
  }
}
