// Tries every start and every end.
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

int main() {
  size_t n = 0;
  std::cin >> n;
  std::vector<long long> values(n);
  for (long long& value : values) std::cin >> value;
  long long best = LLONG_MIN;
  for (size_t start = 0; start < n; ++start) {
    long long sum = 0;
    for (size_t end = start; end < n; ++end) best = std::max(best, sum += values[end]);
  }
  std::cout << best << '\n';
  return 0;
}
