// Walks the spiral one cell at a time.
#include <cstdio>

int main() {
  long long size = 0;
  long long p = 0;
  while (std::scanf("%lld %lld", &size, &p) == 2 && size != 0) {
    long long x = 0;
    long long y = 0;
    for (long long number = 1; number < p; ++number) {
      if (x >= y && x >= -y) {
        ++y;
      } else if (y > x && y > -x) {
        --x;
      } else if (y > x) {
        --y;
      } else {
        ++x;
      }
    }
    std::printf("Line = %lld, column = %lld.\n", size / 2 + 1 + y, size / 2 + 1 + x);
  }
  return 0;
}
