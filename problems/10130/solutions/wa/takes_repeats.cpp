// Wrong: it fills the table upwards, so one person may take the same object many times.
#include <algorithm>
#include <cstdio>

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases-- > 0) {
    int best[31] = {0}, count, price, weight, total = 0;
    scanf("%d", &count);
    while (count-- > 0) {
      scanf("%d %d", &price, &weight);
      for (int load = weight; load <= 30; ++load)
        best[load] = std::max(best[load], best[load - weight] + price);
    }
    scanf("%d", &count);
    while (count-- > 0) {
      scanf("%d", &weight);
      total += best[weight];
    }
    printf("%d\n", total);
  }
}
