// Prints scattered necklaces: whole, with one bead changed, or two mixed together.
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace {

using Bead = std::pair<int, int>;

template <typename Item>
void mix(std::mt19937& random, std::vector<Item>& items) {
  for (int i = items.size() - 1; i > 0; --i) std::swap(items[i], items[random() % (i + 1)]);
}

// Its colours are drawn from the first `variety` of a shuffled palette.
void add_ring(std::mt19937& random, int length, std::vector<Bead>& beads) {
  std::vector<int> palette(random() % 3 == 0 ? 6 : 50);
  std::iota(palette.begin(), palette.end(), 1);
  mix(random, palette);
  const int variety = random() % 2 == 0 ? palette.size() : 2 + random() % 5;
  std::vector<int> colours(length);
  for (int& colour : colours) colour = palette[random() % variety];
  for (int i = 0; i < length; ++i) beads.emplace_back(colours[i], colours[(i + 1) % length]);
}

void print_case(std::mt19937& random) {
  const int count = random() % 20 == 0 ? 1000 : 5 + random() % 16;
  const int first_ring = random() % 5 == 0 ? 1 + random() % (count - 1) : count;
  std::vector<Bead> beads;
  add_ring(random, first_ring, beads);
  add_ring(random, count - first_ring, beads);
  if (random() % 5 == 0) beads.front().first = 1 + random() % 50;
  mix(random, beads);
  std::cout << count << '\n';
  for (auto [left, right] : beads) {
    if (random() % 2 == 0) std::swap(left, right);
    std::cout << left << ' ' << right << '\n';
  }
}

}  // namespace

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  const int cases = 1 + random() % 5;
  std::cout << cases << '\n';
  for (int done = 0; done < cases; ++done) print_case(random);
}
