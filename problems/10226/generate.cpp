// Forests of a few species, whose names often begin alike and come again in later cases.
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>
#include <vector>

int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
  const std::string words[] = {"Acacia", "Bay", "Bayberry", "Box", "Fir", "Fig", "Larch", "Yew", "Zelkova"};
  std::vector<std::string> names(between(1, 15));
  for (std::string& name : names) {
    name = words[between(0, 8)];
    for (int more = between(0, 2); more > 0; --more) name += " " + words[between(0, 8)];
  }
  const int cases = between(1, 4);
  std::cout << cases << '\n';
  for (int i = 0; i < cases; ++i) {
    std::cout << '\n';
    const int most_trees = between(0, 2) == 0 ? 150 : 8;
    for (int trees = between(1, most_trees); trees > 0; --trees)
      std::cout << names[random() % names.size()] << '\n';
  }
}
