// Sorts the differences, which must then read 1, 2, ..., n - 1.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

bool is_jolly(const std::vector<int>& values) {
  std::vector<int> differences;
  for (size_t i = 1; i < values.size(); ++i) differences.push_back(std::abs(values[i] - values[i - 1]));
  std::sort(differences.begin(), differences.end());
  std::vector<int> wanted(differences.size());
  std::iota(wanted.begin(), wanted.end(), 1);
  return differences == wanted;
}

int main() {
  int count;
  while (scanf("%d", &count) == 1) {
    std::vector<int> values(count);
    for (int& value : values) scanf("%d", &value);
    puts(is_jolly(values) ? "Jolly" : "Not jolly");
  }
}
