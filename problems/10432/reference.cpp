// The polygon is n triangles, each with two radii as sides and a full turn over n between them.
#include <cmath>
#include <cstdio>
#include <iostream>

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 3;
  const double pi = std::acos(-1.0);
  double radius;
  int sides;
  while (std::cin >> radius >> sides) {
    const double triangle = radius * radius * std::sin(2 * pi / sides) / 2;
    std::printf("%.*f\n", decimals, sides * triangle);
  }
}
