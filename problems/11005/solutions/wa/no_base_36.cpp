// Wrong: its loops over the bases stop at 35, as the one over the digits does.
#include <cstdio>

int main() {
  int cases, costs[36], prices[36];
  scanf("%d", &cases);
  for (int label = 1; label <= cases; ++label) {
    for (int digit = 0; digit < 36; ++digit) scanf("%d", &costs[digit]);
    printf("%sCase %d:\n", label > 1 ? "\n" : "", label);
    int queries, number;
    scanf("%d", &queries);
    while (queries-- > 0) {
      scanf("%d", &number);
      int least = 1000000;
      for (int base = 2; base < 36; ++base) {
        prices[base] = 0;
        for (int rest = number; rest > 0; rest /= base) prices[base] += costs[rest % base];
        if (prices[base] < least) least = prices[base];
      }
      printf("Cheapest base(s) for number %d:", number);
      for (int base = 2; base < 36; ++base) {
        if (prices[base] == least) printf(" %d", base);
      }
      printf("\n");
    }
  }
}
