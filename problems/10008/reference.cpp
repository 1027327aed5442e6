// Counts the letters, and sorts them by falling count, keeping equal ones in the alphabet's order.
#include <algorithm>
#include <cctype>
#include <iostream>
#include <map>
#include <utility>
#include <vector>

using Tally = std::pair<char, int>;

bool is_more_frequent(const Tally& a, const Tally& b) {
  return a.second > b.second;
}

int main() {
  // The number of lines holds no letter, so it can be read as part of the text.
  std::map<char, int> counts;
  char character;
  while (std::cin >> character) {
    if (std::isalpha(character)) ++counts[std::toupper(character)];
  }
  std::vector<Tally> tallies(counts.begin(), counts.end());
  std::stable_sort(tallies.begin(), tallies.end(), is_more_frequent);
  for (const Tally& tally : tallies) std::cout << tally.first << ' ' << tally.second << '\n';
}
