// Wrong: it joins each freckle to the nearest one before it, though a later one may be nearer.
#include <cmath>
#include <cstdio>

int main() {
  int cases, count;
  double x[100], y[100];
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d", &count);
    double ink = 0;
    for (int i = 0; i < count; ++i) {
      scanf("%lf %lf", &x[i], &y[i]);
      double nearest = INFINITY;
      for (int j = 0; j < i; ++j) nearest = fmin(nearest, hypot(x[i] - x[j], y[i] - y[j]));
      if (i > 0) ink += nearest;
    }
    printf("%.2f\n", ink);
    if (cases > 0) printf("\n");
  }
}
