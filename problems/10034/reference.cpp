// Prim's algorithm: the tree grows by the freckle that is nearest to it.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <vector>

struct Freckle {
  double x;
  double y;
  double distance_to_tree = INFINITY;
};

bool is_nearer(const Freckle& a, const Freckle& b) {
  return a.distance_to_tree < b.distance_to_tree;
}

double least_ink(std::vector<Freckle> outside) {
  outside.front().distance_to_tree = 0;
  double ink = 0;
  while (!outside.empty()) {
    const auto nearest = std::min_element(outside.begin(), outside.end(), is_nearer);
    const Freckle joined = *nearest;
    outside.erase(nearest);
    ink += joined.distance_to_tree;
    for (Freckle& other : outside) {
      const double distance = std::hypot(other.x - joined.x, other.y - joined.y);
      other.distance_to_tree = std::min(other.distance_to_tree, distance);
    }
  }
  return ink;
}

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 2;
  int cases;
  std::cin >> cases;
  for (int number = 0; number < cases; ++number) {
    int count;
    std::cin >> count;
    std::vector<Freckle> freckles(count);
    for (Freckle& freckle : freckles) std::cin >> freckle.x >> freckle.y;
    if (number > 0) std::printf("\n");
    std::printf("%.*f\n", decimals, least_ink(freckles));
  }
}
