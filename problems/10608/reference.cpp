// Disjoint sets, each of which knows its size.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

int find_root(std::vector<int>& parent, int citizen) {
  if (parent[citizen] != citizen) parent[citizen] = find_root(parent, parent[citizen]);
  return parent[citizen];
}

int main() {
  int cases;
  std::scanf("%d", &cases);
  while (cases-- > 0) {
    int citizens;
    int pairs;
    std::scanf("%d %d", &citizens, &pairs);
    std::vector<int> parent(citizens);
    std::iota(parent.begin(), parent.end(), 0);
    std::vector<int> size(citizens, 1);
    while (pairs-- > 0) {
      int a;
      int b;
      std::scanf("%d %d", &a, &b);
      a = find_root(parent, a - 1);
      b = find_root(parent, b - 1);
      if (a == b) continue;
      parent[a] = b;
      size[b] += size[a];
    }
    std::printf("%d\n", *std::max_element(size.begin(), size.end()));
  }
}
