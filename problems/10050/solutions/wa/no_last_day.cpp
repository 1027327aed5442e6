// Wrong: it stops before day N, and so misses a strike on the last day.
#include <cstdio>
#include <set>

int main() {
  int cases, days, parties, period;
  scanf("%d", &cases);
  while (cases-- > 0) {
    scanf("%d %d", &days, &parties);
    std::set<int> lost;
    while (parties-- > 0) {
      scanf("%d", &period);
      for (int day = period; day < days; day += period) {
        if (day % 7 != 6 && day % 7 != 0) lost.insert(day);
      }
    }
    printf("%d\n", static_cast<int>(lost.size()));
  }
}
