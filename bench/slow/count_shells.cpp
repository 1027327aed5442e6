// UVa 10161, with one step for each shell.
#include <cstdio>

int main() {
  long long n = 0;
  while (std::scanf("%lld", &n) == 1 && n != 0) {
    long long shell = 1;
    while (shell * shell < n) ++shell;
    const long long back = shell * shell - n;
    const long long along = back < shell ? back + 1 : shell;
    const long long across = back < shell ? shell : 2 * shell - 1 - back;
    std::printf("%lld %lld\n", shell % 2 == 1 ? along : across, shell % 2 == 1 ? across : along);
  }
  return 0;
}
