// Wrong: it takes the second and third points to be the shared end.
#include <cstdio>

int main() {
  double ax, ay, bx, by, cx, cy, dx, dy;
  while (scanf("%lf %lf %lf %lf %lf %lf %lf %lf", &ax, &ay, &bx, &by, &cx, &cy, &dx, &dy) == 8) {
    printf("%.3f %.3f\n", ax + dx - bx, ay + dy - by);
  }
}
