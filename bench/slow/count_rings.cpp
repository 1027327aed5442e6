// UVa 10920, with one step for each ring.
#include <algorithm>
#include <cstdio>

int main() {
  long long size = 0;
  long long p = 0;
  while (std::scanf("%lld %lld", &size, &p) == 2 && size != 0) {
    long long side = 0;
    while ((side + 1) * (side + 1) < p) side += 2;
    const long long corner = (size + 1 + side) / 2;
    const long long back = (side + 1) * (side + 1) - p;
    const auto steps = [&](long long turns) { return std::min(std::max(back - turns * side, 0LL), side); };
    std::printf("Line = %lld, column = %lld.\n", corner - steps(0) + steps(2), corner - steps(1) + steps(3));
  }
  return 0;
}
