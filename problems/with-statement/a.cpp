// The greatest sum of a non-empty run of an array. It passes the sample, and it is wrong.
#include <algorithm>
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  int best = -2'000'000'000;
  int here = 0;
  for (int value = 0; n-- > 0 && std::cin >> value;) {
    here = std::max(here, 0) + value;
    best = std::max(best, here);
  }
  std::cout << best << "\n";
}
