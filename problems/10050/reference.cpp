// Marks the days of each party's strikes, and counts the marked working days.
#include <iostream>
#include <vector>

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int days;
    int parties;
    std::cin >> days >> parties;
    std::vector<bool> strike(days + 1);
    while (parties-- > 0) {
      int period;
      std::cin >> period;
      for (int day = period; day <= days; day += period) strike[day] = true;
    }
    int lost = 0;
    for (int day = 1; day <= days; ++day) {
      const bool holiday = day % 7 == 6 || day % 7 == 0;
      if (strike[day] && !holiday) ++lost;
    }
    std::cout << lost << '\n';
  }
}
