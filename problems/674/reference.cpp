// Fills a table of the ways to make each amount, allowing one more kind of coin at a time.
#include <iostream>
#include <vector>

const int kLargest = 7489;

int main() {
  std::vector<int> ways(kLargest + 1);
  ways[0] = 1;
  for (const int coin : {1, 5, 10, 25, 50}) {
    for (int amount = coin; amount <= kLargest; ++amount) ways[amount] += ways[amount - coin];
  }
  int cents;
  while (std::cin >> cents) std::cout << ways[cents] << '\n';
}
