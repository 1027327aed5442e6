// Follows the sequence of each number once, and keeps the cycle lengths in a table.
#include <algorithm>
#include <iostream>
#include <vector>

int cycle_length(int n) {
  int length = 1;
  while (n != 1) {
    n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    ++length;
  }
  return length;
}

int main() {
  std::vector<int> lengths(1);  // The numbers start at 1.
  int i;
  int j;
  while (std::cin >> i >> j) {
    const int low = std::min(i, j);
    const int high = std::max(i, j);
    for (int n = lengths.size(); n <= high; ++n) lengths.push_back(cycle_length(n));
    const int longest = *std::max_element(lengths.begin() + low, lengths.begin() + high + 1);
    std::cout << i << ' ' << j << ' ' << longest << '\n';
  }
}
