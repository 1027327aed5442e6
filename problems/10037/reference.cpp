// The two slowest cross together or each with the fastest, whichever is quicker, until at most three are
// left.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct Plan {
  int total = 0;
  std::string lines;

  void cross(int time) {
    total += time;
    lines += std::to_string(time) + '\n';
  }

  void cross(int faster, int slower) {
    lines += std::to_string(faster) + ' ';
    cross(slower);
  }
};

Plan best_plan(const std::vector<int>& times) {
  Plan plan;
  const int fastest = times[0];
  int last = times.size() - 1;
  for (; last >= 3; last -= 2) {
    if (2 * times[1] < fastest + times[last - 1]) {
      plan.cross(fastest, times[1]);
      plan.cross(fastest);
      plan.cross(times[last - 1], times[last]);
      plan.cross(times[1]);
    } else {
      plan.cross(fastest, times[last]);
      plan.cross(fastest);
      plan.cross(fastest, times[last - 1]);
      plan.cross(fastest);
    }
  }
  if (last == 2) {
    plan.cross(fastest, times[2]);
    plan.cross(fastest);
  }
  if (last == 0) {
    plan.cross(fastest);
  } else {
    plan.cross(fastest, times[1]);
  }
  return plan;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int people;
    std::cin >> people;
    std::vector<int> times(people);
    for (int& time : times) std::cin >> time;
    std::sort(times.begin(), times.end());
    const Plan plan = best_plan(times);
    std::cout << plan.total << '\n' << plan.lines;
    if (cases > 0) std::cout << '\n';
  }
}
