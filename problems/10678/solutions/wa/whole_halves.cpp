// Wrong: it halves the lengths as whole numbers.
#include <cmath>
#include <cstdio>

int main() {
  int cases, distance, rope;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d %d", &distance, &rope);
    const int a = rope / 2, c = distance / 2;
    printf("%.3f\n", acos(-1.0) * a * sqrt(a * a - c * c));
  }
}
