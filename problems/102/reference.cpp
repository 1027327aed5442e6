// Tries the six orders of the colours, alphabetically.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>

using Bins = std::array<std::array<int, 3>, 3>;

const char kColours[] = "BGC";

bool read_bins(Bins& bins) {
  for (auto& bin : bins) {
    for (int& bottles : bin) std::cin >> bottles;
  }
  return !std::cin.fail();
}

int moves(const Bins& bins, const std::string& order) {
  int moved = 0;
  for (int bin = 0; bin < 3; ++bin) {
    for (int colour = 0; colour < 3; ++colour) {
      if (kColours[colour] != order[bin]) moved += bins[bin][colour];
    }
  }
  return moved;
}

int main() {
  Bins bins;
  while (read_bins(bins)) {
    std::string order = "BCG";
    std::string best = order;
    while (std::next_permutation(order.begin(), order.end())) {
      if (moves(bins, order) < moves(bins, best)) best = order;
    }
    std::cout << best << ' ' << moves(bins, best) << '\n';
  }
}
