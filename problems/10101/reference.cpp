// Writes the number of kutis by recursion, and then the rest unit by unit.
#include <cstdio>

void print_part(int count, const char* unit) {
  if (count != 0) std::printf(" %d%s", count, unit);
}

void print_bangla(long long n) {
  const int kuti = 10000000;
  if (n >= kuti) {
    print_bangla(n / kuti);
    std::printf(" kuti");
  }
  const int rest = n % kuti;
  print_part(rest / 100000, " lakh");
  print_part(rest / 1000 % 100, " hajar");
  print_part(rest / 100 % 10, " shata");
  print_part(rest % 100, "");
}

int main() {
  long long n;
  for (int number = 1; std::scanf("%lld", &n) == 1; ++number) {
    std::printf("%4d.", number);
    if (n == 0) std::printf(" 0");
    print_bangla(n);
    std::printf("\n");
  }
}
