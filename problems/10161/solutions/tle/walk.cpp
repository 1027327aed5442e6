// Walks the board one second at a time.
#include <cstdio>

int main() {
  long long n = 0;
  while (std::scanf("%lld", &n) == 1 && n != 0) {
    long long column = 1;
    long long row = 1;
    for (long long second = 1; second < n; ++second) {
      const bool odd = (column > row ? column : row) % 2 == 1;
      long long& leading = odd ? column : row;
      long long& trailing = odd ? row : column;
      if (trailing < leading || leading == 1) {
        ++trailing;
      } else {
        --leading;
      }
    }
    std::printf("%lld %lld\n", column, row);
  }
  return 0;
}
