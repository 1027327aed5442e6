// The best house is at a median of the street numbers.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

int main() {
  int cases;
  std::cin >> cases;
  while (cases--) {
    int relatives;
    std::cin >> relatives;
    std::vector<int> streets(relatives);
    for (int& street : streets) std::cin >> street;
    std::sort(streets.begin(), streets.end());
    const int median = streets[relatives / 2];
    int total = 0;
    for (const int street : streets) total += std::abs(street - median);
    std::cout << total << '\n';
  }
}
