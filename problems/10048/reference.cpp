// Floyd and Warshall's algorithm, where a path costs as much as its loudest street.
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

const int kNoPath = INT_MAX;

void find_quietest(std::vector<std::vector<int>>& noise) {
  const int crossings = noise.size();
  for (int via = 0; via < crossings; ++via) {
    for (std::vector<int>& from : noise) {
      for (int to = 0; to < crossings; ++to)
        from[to] = std::min(from[to], std::max(from[via], noise[via][to]));
    }
  }
}

int main() {
  int crossings;
  int streets;
  int queries;
  for (int label = 1; std::cin >> crossings >> streets >> queries && crossings != 0; ++label) {
    std::vector<std::vector<int>> noise(crossings, std::vector<int>(crossings, kNoPath));
    int a;
    int b;
    while (streets-- > 0) {
      int decibels;
      std::cin >> a >> b >> decibels;
      noise[a - 1][b - 1] = decibels;
      noise[b - 1][a - 1] = decibels;
    }
    find_quietest(noise);
    if (label > 1) std::cout << '\n';
    std::cout << "Case #" << label << '\n';
    while (queries-- > 0) {
      std::cin >> a >> b;
      const int least = noise[a - 1][b - 1];
      if (least == kNoPath) {
        std::cout << "no path\n";
      } else {
        std::cout << least << '\n';
      }
    }
  }
}
