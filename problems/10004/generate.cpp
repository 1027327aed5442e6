// Connected graphs with two sides, many of them with one more edge inside a side.
#include <algorithm>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

template <typename T>
void shuffle(std::vector<T>& items, std::mt19937& random) {
  for (size_t i = 1; i < items.size(); ++i) std::swap(items[i], items[random() % (i + 1)]);
}

void print_case(std::mt19937& random) {
  const int nodes = 2 + random() % (random() % 4 == 0 ? 40 : 9);
  std::vector<bool> side(nodes);
  std::set<std::pair<int, int>> chosen;
  for (int node = 1; node < nodes; ++node) {
    const int parent = random() % 2 == 0 ? node - 1 : random() % node;
    side[node] = !side[parent];
    chosen.emplace(parent, node);
  }
  bool spoil = random() % 3 != 0;
  for (int tries = random() % (3 * nodes); tries > 0; --tries) {
    const int a = random() % nodes;
    const int b = random() % nodes;
    if (a == b || (side[a] == side[b] && !std::exchange(spoil, false))) continue;
    chosen.emplace(std::min(a, b), std::max(a, b));
  }
  std::vector<int> label(nodes);
  for (int node = 0; node < nodes; ++node) label[node] = node;
  shuffle(label, random);
  std::vector<std::pair<int, int>> edges(chosen.begin(), chosen.end());
  shuffle(edges, random);
  std::cout << nodes << '\n' << edges.size() << '\n';
  for (auto [a, b] : edges) {
    if (random() % 2 == 0) std::swap(a, b);
    std::cout << label[a] << ' ' << label[b] << '\n';
  }
}

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  for (int cases = 2 + random() % 7; cases > 0; --cases) print_case(random);
  std::cout << "0\n";
}
