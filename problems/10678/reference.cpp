// The cow reaches an ellipse, whose foci are the pillars and whose long axis is as long as the rope.
#include <cmath>
#include <cstdio>
#include <iostream>

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 3;
  const double pi = std::acos(-1.0);
  int cases;
  std::cin >> cases;
  while (cases--) {
    int distance;
    int rope;
    std::cin >> distance >> rope;
    const double short_axis = std::sqrt(rope * rope - distance * distance);
    std::printf("%.*f\n", decimals, pi * rope * short_axis / 4);
  }
}
