#include <cmath>
#include <cstdio>
#include <utility>

int main() {
  long long n = 0;
  while (std::scanf("%lld", &n) == 1 && n != 0) {
    long long shell = static_cast<long long>(std::sqrt(static_cast<double>(n)));
    while (shell * shell < n) ++shell;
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
