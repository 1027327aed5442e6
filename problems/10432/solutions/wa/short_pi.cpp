// Wrong: its pi has too few digits for an area of up to a billion.
#include <cmath>
#include <cstdio>

int main() {
  double radius, sides;
  while (scanf("%lf %lf", &radius, &sides) == 2) {
    printf("%.3f\n", sides * radius * radius * sin(2 * 3.14159265 / sides) / 2);
  }
}
