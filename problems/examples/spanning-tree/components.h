#pragma once

#include <numeric>
#include <vector>

/// Union-find over the vertices 1 to n.
class Components {
 public:
  explicit Components(int n) : parent_(n + 1) { std::iota(parent_.begin(), parent_.end(), 0); }

  /// False if they were joined already.
  bool join(int a, int b) {
    a = find(a);
    b = find(b);
    parent_[a] = b;
    return a != b;
  }

 private:
  int find(int vertex) {
    while (parent_[vertex] != vertex) vertex = parent_[vertex] = parent_[parent_[vertex]];
    return vertex;
  }
  std::vector<int> parent_;
};
