// Wrong: it counts a point on the border as inside.
#include <cstdio>

int main() {
  double left[10], top[10], right[10], bottom[10], x, y;
  int figures = 0;
  char kind;
  while (scanf(" %c", &kind) == 1 && kind == 'r') {
    scanf("%lf %lf %lf %lf", &left[figures], &top[figures], &right[figures], &bottom[figures]);
    ++figures;
  }
  for (int point = 1; scanf("%lf %lf", &x, &y) == 2 && x < 9999; ++point) {
    bool found = false;
    for (int i = 0; i < figures; ++i) {
      if (x < left[i] || x > right[i] || y < bottom[i] || y > top[i]) continue;
      printf("Point %d is contained in figure %d\n", point, i + 1);
      found = true;
    }
    if (!found) printf("Point %d is not contained in any figure\n", point);
  }
}
