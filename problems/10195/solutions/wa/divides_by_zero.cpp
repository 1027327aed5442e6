// Wrong: when all three sides are 0 it divides zero by zero.
#include <cmath>
#include <cstdio>

int main() {
  double a, b, c;
  while (scanf("%lf %lf %lf", &a, &b, &c) == 3) {
    const double s = (a + b + c) / 2;
    printf("The radius of the round table is: %.3f\n", sqrt(s * (s - a) * (s - b) * (s - c)) / s);
  }
}
