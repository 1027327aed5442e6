// The radius of the inscribed circle is the area, by Heron's formula, over half the perimeter.
#include <cmath>
#include <cstdio>
#include <iostream>

double inradius(double a, double b, double c) {
  const double half = (a + b + c) / 2;
  if (half == 0) return 0;
  return std::sqrt((half - a) * (half - b) * (half - c) / half);
}

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 3;
  double a;
  double b;
  double c;
  while (std::cin >> a >> b >> c) {
    std::printf("The radius of the round table is: %.*f\n", decimals, inradius(a, b, c));
  }
}
