// Small maps with few queries, many of them sparse enough to have long paths or none.
#include <algorithm>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

std::pair<int, int> two_crossings(int crossings, std::mt19937& random) {
  const int first = random() % crossings;
  const int second = (first + 1 + random() % (crossings - 1)) % crossings;
  return {first + 1, second + 1};
}

void print_case(std::mt19937& random) {
  const int crossings = 2 + random() % (random() % 4 == 0 ? 30 : 8);
  std::set<std::pair<int, int>> joined;
  std::vector<std::pair<int, int>> streets;
  for (int tries = 1 + random() % (3 * crossings); tries > 0; --tries) {
    const auto [a, b] = two_crossings(crossings, random);
    if (joined.emplace(std::min(a, b), std::max(a, b)).second) streets.emplace_back(a, b);
  }
  const int queries = 1 + random() % 12;
  const int loudest = random() % 4 == 0 ? 4 : 200;
  std::cout << crossings << ' ' << streets.size() << ' ' << queries << '\n';
  for (const auto& [a, b] : streets) std::cout << a << ' ' << b << ' ' << 1 + random() % loudest << '\n';
  for (int query = 0; query < queries; ++query) {
    const auto [start, end] = two_crossings(crossings, random);
    std::cout << start << ' ' << end << '\n';
  }
}

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  for (int cases = 1 + random() % 6; cases > 0; --cases) print_case(random);
  std::cout << "0 0 0\n";
}
