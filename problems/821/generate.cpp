// Each graph grows by paths that leave it and come back, which keeps every page in reach of every other.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

int between(std::mt19937& random, int low, int high) {
  return low + static_cast<int>(random() % (high - low + 1));
}

template <typename Item>
void mix(std::mt19937& random, std::vector<Item>& items) {
  for (size_t i = 1; i < items.size(); ++i) std::swap(items[i], items[random() % (i + 1)]);
}

std::vector<std::pair<int, int>> make_links(std::mt19937& random, int pages) {
  std::vector<std::pair<int, int>> links;
  const int longest_path = between(random, 1, pages);
  for (int joined = 1; joined < pages;) {
    int from = between(random, 0, joined - 1);
    const int back = between(random, 0, joined - 1);
    for (int left = between(random, 1, std::min(longest_path, pages - joined)); left > 0; --left) {
      links.emplace_back(from, joined);
      from = joined++;
    }
    links.emplace_back(from, back);
  }
  const int most_extra[] = {0, pages, 5 * pages};
  for (int left = between(random, 0, most_extra[between(random, 0, 2)]); left > 0; --left) {
    const int from = between(random, 0, pages - 1);
    const std::pair<int, int> link(from, (from + between(random, 1, pages - 1)) % pages);
    if (std::find(links.begin(), links.end(), link) == links.end()) links.push_back(link);
  }
  mix(random, links);
  return links;
}

int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const int most_pages[] = {3, 5, 5, 8, 8, 12, 25, 100};
  for (int left = between(random, 1, 3); left > 0; --left) {
    const int pages = between(random, 2, most_pages[between(random, 0, 7)]);
    std::vector<int> numbers(between(random, 0, 1) == 0 ? pages : 100);
    std::iota(numbers.begin(), numbers.end(), 1);
    mix(random, numbers);
    for (const auto& link : make_links(random, pages)) {
      std::cout << numbers[link.first] << ' ' << numbers[link.second] << ' ';
    }
    std::cout << "0 0\n";
  }
  std::cout << "0 0\n";
}
