// Counts a line's characters, and sorts them by rising count, keeping equal ones in falling order of code.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

using Tally = std::pair<int, int>;

bool is_rarer(const Tally& a, const Tally& b) {
  return a.second < b.second;
}

int main() {
  std::string line;
  for (bool is_first = true; std::getline(std::cin, line); is_first = false) {
    std::map<int, int> counts;
    for (const char character : line) {
      if (character != '\r') ++counts[character];
    }
    std::vector<Tally> tallies(counts.rbegin(), counts.rend());
    std::stable_sort(tallies.begin(), tallies.end(), is_rarer);
    if (!is_first) std::cout << '\n';
    for (const Tally& tally : tallies) std::cout << tally.first << ' ' << tally.second << '\n';
  }
}
