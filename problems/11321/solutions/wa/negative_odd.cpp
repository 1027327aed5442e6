// Wrong: it tests x % 2 == 1, so it takes a negative odd number for even.
#include <algorithm>
#include <cstdio>

int modulus, numbers[10000];

bool comes_first(int a, int b) {
  if (a % modulus != b % modulus) return a % modulus < b % modulus;
  if ((a % 2 == 1) != (b % 2 == 1)) return a % 2 == 1;
  return a % 2 == 1 ? a > b : a < b;
}

int main() {
  int count;
  while (scanf("%d %d", &count, &modulus) == 2 && count != 0) {
    for (int i = 0; i < count; ++i) scanf("%d", &numbers[i]);
    std::sort(numbers, numbers + count, comes_first);
    printf("%d %d\n", count, modulus);
    for (int i = 0; i < count; ++i) printf("%d\n", numbers[i]);
  }
  printf("0 0\n");
}
