// A float cannot tell the numbers above 2^24 apart.
#include <cmath>
#include <cstdio>
#include <utility>

int main() {
  long long n = 0;
  while (std::scanf("%lld", &n) == 1 && n != 0) {
    long long shell = static_cast<long long>(std::ceil(std::sqrt(static_cast<float>(n))));
    const long long turn = shell * shell - shell + 1;
    long long column = shell;
    long long row = shell;
    if (n < turn) {
      row -= turn - n;
    } else {
      column -= n - turn;
    }
    if (shell % 2 == 0) std::swap(column, row);
    std::printf("%lld %lld\n", column, row);
  }
  return 0;
}
