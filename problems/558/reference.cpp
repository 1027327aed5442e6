// Bellman and Ford's algorithm: only a negative cycle lets the n-th pass still improve a time.
#include <iostream>
#include <vector>

struct Wormhole {
  int from;
  int to;
  int years;
};

bool has_negative_cycle(int systems, const std::vector<Wormhole>& holes) {
  std::vector<long long> earliest(systems);
  for (int pass = 0; pass < systems; ++pass) {
    bool improved = false;
    for (const Wormhole& hole : holes) {
      if (earliest[hole.from] + hole.years < earliest[hole.to]) {
        earliest[hole.to] = earliest[hole.from] + hole.years;
        improved = true;
      }
    }
    if (!improved) return false;
  }
  return true;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int systems;
    int count;
    std::cin >> systems >> count;
    std::vector<Wormhole> holes(count);
    for (Wormhole& hole : holes) std::cin >> hole.from >> hole.to >> hole.years;
    std::cout << (has_negative_cycle(systems, holes) ? "possible\n" : "not possible\n");
  }
}
