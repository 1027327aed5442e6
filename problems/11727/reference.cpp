// Sorts the three salaries, and takes the middle one.
#include <algorithm>
#include <array>
#include <iostream>

int main() {
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    std::array<int, 3> salaries;
    for (int& salary : salaries) std::cin >> salary;
    std::sort(salaries.begin(), salaries.end());
    std::cout << "Case " << number << ": " << salaries[1] << '\n';
  }
}
