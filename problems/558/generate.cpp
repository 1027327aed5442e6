// Each t is a difference of heights plus a little, so that cycles come out near zero, on either side of it.
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

template <typename T>
void shuffle(std::vector<T>& items, size_t first, std::mt19937& random) {
  for (size_t i = first; i < items.size(); ++i)
    std::swap(items[i], items[first + random() % (i - first + 1)]);
}

void print_case(std::mt19937& random) {
  const int systems = 1 + random() % (random() % 4 == 0 ? 40 : 8);
  std::set<std::pair<int, int>> chosen;
  for (int to = 1; to < systems; ++to) chosen.emplace(random() % 2 == 0 ? to - 1 : random() % to, to);
  for (int tries = random() % (3 * systems); tries > 0; --tries) {
    const int from = random() % systems;
    const int to = random() % systems;
    if (from != to) chosen.emplace(from, to);
  }
  std::vector<std::pair<int, int>> holes(chosen.begin(), chosen.end());
  shuffle(holes, 0, random);
  std::vector<int> label(systems);
  for (int system = 0; system < systems; ++system) label[system] = system;
  shuffle(label, 1, random);
  const int spread = random() % 2 == 0 ? 10 : 990;
  std::vector<int> height(systems);
  for (int& value : height) value = random() % spread;
  const int least = random() % 2 == 0 ? 0 : -1;
  const int choices = 1 + random() % 4;
  std::cout << systems << ' ' << holes.size() << '\n';
  for (const auto& [from, to] : holes) {
    const int extra = least + static_cast<int>(random() % choices);
    std::cout << label[from] << ' ' << label[to] << ' ' << height[to] - height[from] + extra << '\n';
  }
}

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  const int cases = 2 + random() % 7;
  std::cout << cases << '\n';
  for (int index = 0; index < cases; ++index) print_case(random);
}
