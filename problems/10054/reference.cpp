// Colours are vertices and beads are edges. Hierholzer's algorithm finds an Euler circuit.
#include <iostream>
#include <map>
#include <set>
#include <vector>

// For each colour, the other colours of its beads.
using Beads = std::map<int, std::multiset<int>>;

void walk(int colour, Beads& beads, std::vector<int>& circuit) {
  while (!beads[colour].empty()) {
    const int next = *beads[colour].begin();
    beads[colour].erase(beads[colour].begin());
    beads[next].erase(beads[next].find(colour));
    walk(next, beads, circuit);
  }
  circuit.push_back(colour);
}

int main() {
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int count;
    std::cin >> count;
    Beads beads;
    for (int i = 0; i < count; ++i) {
      int left;
      int right;
      std::cin >> left >> right;
      beads[left].insert(right);
      beads[right].insert(left);
    }
    bool all_even = true;
    for (const auto& colour : beads) {
      if (colour.second.size() % 2 != 0) all_even = false;
    }
    std::vector<int> circuit;
    walk(beads.begin()->first, beads, circuit);
    if (number > 1) std::cout << '\n';
    std::cout << "Case #" << number << '\n';
    if (all_even && static_cast<int>(circuit.size()) == count + 1) {
      for (int i = 0; i < count; ++i) std::cout << circuit[i] << ' ' << circuit[i + 1] << '\n';
    } else {
      std::cout << "some beads may be lost\n";
    }
  }
}
