// Wrong: it prints the distance, but a displacement keeps its sign.
#include <cstdio>
#include <cstdlib>

int main() {
  int velocity, time;
  while (scanf("%d %d", &velocity, &time) == 2) printf("%d\n", std::abs(2 * velocity * time));
}
