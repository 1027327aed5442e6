// Wrong: it steps by two from a, even when a is even.
#include <cstdio>

int main() {
  int cases, low, high;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; ++number) {
    scanf("%d %d", &low, &high);
    int sum = 0;
    for (int value = low; value <= high; value += 2) sum += value;
    printf("Case %d: %d\n", number, sum);
  }
}
