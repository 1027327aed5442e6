// The greatest sum of a non-empty run of an array. It passes both samples, and it is wrong.
#include <algorithm>
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  long long best = 0;
  long long here = 0;
  for (long long value = 0; n-- > 0 && std::cin >> value;) {
    here = std::max(0LL, here + value);
    best = std::max(best, here);
  }
  std::cout << best << "\n";
}
