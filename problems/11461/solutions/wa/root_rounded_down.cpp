// Wrong: it rounds the root of a down, and so counts a square below a unless a is one itself.
#include <cmath>
#include <cstdio>

int main() {
  int low, high;
  while (scanf("%d %d", &low, &high) == 2 && high != 0) {
    const int first = std::sqrt(low);
    const int last = std::sqrt(high);
    printf("%d\n", last - first + 1);
  }
}
