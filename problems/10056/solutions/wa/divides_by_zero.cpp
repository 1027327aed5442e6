// Wrong: when p is 0 it divides zero by zero.
#include <cmath>
#include <cstdio>

int main() {
  int cases, players, player;
  double p;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d %lf %d", &players, &p, &player);
    printf("%.4f\n", p * pow(1 - p, player - 1) / (1 - pow(1 - p, players)));
  }
}
