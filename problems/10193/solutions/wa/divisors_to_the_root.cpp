// Wrong: it tries divisors only up to the square root, and so misses a large common one.
#include <cstdio>
#include <cstdlib>

int main() {
  int pairs;
  char first[31], second[31];
  scanf("%d", &pairs);
  for (int pair = 1; pair <= pairs; ++pair) {
    scanf("%s %s", first, second);
    const long a = strtol(first, nullptr, 2), b = strtol(second, nullptr, 2);
    bool love = false;
    for (long d = 2; d * d <= a || d * d <= b; ++d) love = love || (a % d == 0 && b % d == 0);
    printf("Pair #%d: %s\n", pair, love ? "All you need is love!" : "Love is not all you need!");
  }
}
