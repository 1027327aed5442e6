// Follows the snail day by day, in hundredths of a foot, so that nothing is rounded.
#include <algorithm>
#include <iostream>
#include <string>

std::string outcome(int well, int up, int down, int fatigue) {
  int height = 0;
  int percent = 100;
  for (int day = 1;; ++day) {
    height += up * percent;
    if (height > 100 * well) return "success on day " + std::to_string(day);
    height -= 100 * down;
    if (height < 0) return "failure on day " + std::to_string(day);
    percent = std::max(percent - fatigue, 0);
  }
}

int main() {
  int well, up, down, fatigue;
  while (std::cin >> well >> up >> down >> fatigue && well != 0) {
    std::cout << outcome(well, up, down, fatigue) << '\n';
  }
}
