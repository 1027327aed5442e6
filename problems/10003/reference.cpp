// Finds the least cost of the piece between each two marks, short pieces first, by trying each first cut.
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

int least_cost(const std::vector<int>& marks) {
  const int count = marks.size();
  std::vector<std::vector<int>> cost(count, std::vector<int>(count));
  for (int right = 2; right < count; ++right) {
    for (int left = right - 2; left >= 0; --left) {
      int best = INT_MAX;
      for (int cut = left + 1; cut < right; ++cut) best = std::min(best, cost[left][cut] + cost[cut][right]);
      cost[left][right] = best + marks[right] - marks[left];
    }
  }
  return cost.front().back();
}

int main() {
  int length;
  while (std::cin >> length && length != 0) {
    int cuts;
    std::cin >> cuts;
    std::vector<int> marks(cuts + 2);
    for (int cut = 1; cut <= cuts; ++cut) std::cin >> marks[cut];
    marks.back() = length;
    std::cout << "The minimum cutting is " << least_cost(marks) << ".\n";
  }
}
