// Wrong: the two slowest always cross together, though it can be quicker for the fastest to take each across.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <vector>

int main() {
  int cases, left;
  std::cin >> cases;
  while (cases-- > 0) {
    std::cin >> left;
    std::vector<int> times(left);
    for (int& time : times) std::cin >> time;
    std::sort(times.begin(), times.end());
    std::ostringstream plan;
    int total = 0;
    for (; left > 3; left -= 2) {
      total += times[0] + 2 * times[1] + times[left - 1];
      plan << times[0] << ' ' << times[1] << '\n' << times[0] << '\n';
      plan << times[left - 2] << ' ' << times[left - 1] << '\n' << times[1] << '\n';
    }
    if (left == 3) {
      total += times[0] + times[2];
      plan << times[0] << ' ' << times[2] << '\n' << times[0] << '\n';
    }
    total += times[left > 1 ? 1 : 0];
    plan << times[0];
    if (left > 1) plan << ' ' << times[1];
    std::cout << total << '\n' << plan.str() << (cases > 0 ? "\n\n" : "\n");
  }
}
