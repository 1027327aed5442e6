// Refuses a case in which the snail is exactly at the top or the bottom, unless floating point is exact
// there.
#include <algorithm>
#include <cstdio>

bool has_tie_after_first_day(int well, int up, int down, int fatigue) {
  int height = 0;  // In hundredths of a foot.
  for (int day = 1; height >= 0; ++day) {
    height += up * std::max(100 - fatigue * (day - 1), 0);
    if (height > 100 * well) return false;
    if (day > 1 && (height == 100 * well || height == 100 * down)) return true;
    height -= 100 * down;
  }
  return false;
}

int main() {
  int well, up, down, fatigue;
  while (std::scanf("%d %d %d %d", &well, &up, &down, &fatigue) == 4 && well != 0) {
    const bool is_power_of_two = (up & (up - 1)) == 0;
    const bool is_exact = is_power_of_two && fatigue % 25 == 0;
    if (!is_exact && has_tie_after_first_day(well, up, down, fatigue)) return 1;
  }
}
