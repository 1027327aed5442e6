// Its table of squares ends too soon.
#include <cstdio>
#include <utility>
#include <vector>

int main() {
  std::vector<long long> squares(1000);
  for (long long k = 0; k < 1000; ++k) squares[k] = k * k;
  long long n = 0;
  while (std::scanf("%lld", &n) == 1 && n != 0) {
    long long shell = 1;
    while (squares.at(shell) < n) ++shell;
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
