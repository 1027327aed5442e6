#include <algorithm>
#include <climits>
#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  long long best = LLONG_MIN;
  long long ending_here = 0;
  for (long long value = 0; std::scanf("%lld", &value) == 1;) {
    ending_here = std::max(ending_here + value, value);
    best = std::max(best, ending_here);
  }
  std::printf("%lld\n", best);
  return 0;
}
