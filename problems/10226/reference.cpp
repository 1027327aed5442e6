// Counts the names in a map, which keeps them in order.
#include <cstdio>
#include <iostream>
#include <map>
#include <string>

int main(int argc, char**) {
  std::ios::sync_with_stdio(false);
  const int decimals = argc > 1 ? 12 : 4;
  int cases;
  std::cin >> cases >> std::ws;
  for (int number = 0; number < cases; ++number) {
    std::map<std::string, int> counts;
    int trees = 0;
    std::string name;
    while (std::getline(std::cin, name) && !name.empty()) {
      ++counts[name];
      ++trees;
    }
    if (number > 0) std::printf("\n");
    for (const auto& species : counts) {
      std::printf("%s %.*f\n", species.first.c_str(), decimals, 100.0 * species.second / trees);
    }
  }
}
