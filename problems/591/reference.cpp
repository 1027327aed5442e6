// Each brick above the mean height must move, once.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int stacks;
  for (int number = 1; std::cin >> stacks && stacks != 0; ++number) {
    std::vector<int> heights(stacks);
    for (int& height : heights) std::cin >> height;
    const int mean = std::accumulate(heights.begin(), heights.end(), 0) / stacks;
    int moves = 0;
    for (const int height : heights) moves += std::max(height - mean, 0);
    std::cout << "Set #" << number << "\nThe minimum number of moves is " << moves << ".\n\n";
  }
}
