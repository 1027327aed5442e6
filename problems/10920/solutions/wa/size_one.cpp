// Takes a grid of one cell for the end of the input.
#include <cmath>
#include <cstdio>

int main() {
  long long size = 0;
  long long p = 0;
  while (std::scanf("%lld %lld", &size, &p) == 2 && size > 1) {
    long long root = static_cast<long long>(std::sqrt(static_cast<double>(p)));
    if (root * root < p) ++root;
    const long long ring = root / 2;
    const long long side = 2 * ring;
    const long long back = (side + 1) * (side + 1) - p;
    long long line = size / 2 + 1 + ring;
    long long column = line;
    if (back <= side) {
      line -= back;
    } else if (back <= 2 * side) {
      line -= side;
      column -= back - side;
    } else if (back <= 3 * side) {
      line -= 3 * side - back;
      column -= side;
    } else {
      column -= 4 * side - back;
    }
    std::printf("Line = %lld, column = %lld.\n", line, column);
  }
  return 0;
}
