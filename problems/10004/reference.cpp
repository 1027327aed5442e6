// A depth-first search gives each neighbour the other colour.
#include <iostream>
#include <vector>

enum Colour { kNone, kRed, kBlue };

bool paint(const std::vector<std::vector<int>>& neighbours, std::vector<Colour>& colours, int node,
           Colour colour) {
  if (colours[node] != kNone) return colours[node] == colour;
  colours[node] = colour;
  for (const int next : neighbours[node]) {
    if (!paint(neighbours, colours, next, colour == kRed ? kBlue : kRed)) return false;
  }
  return true;
}

int main() {
  int nodes;
  while (std::cin >> nodes && nodes != 0) {
    std::vector<std::vector<int>> neighbours(nodes);
    int edges;
    std::cin >> edges;
    while (edges-- > 0) {
      int a;
      int b;
      std::cin >> a >> b;
      neighbours[a].push_back(b);
      neighbours[b].push_back(a);
    }
    std::vector<Colour> colours(nodes, kNone);
    std::cout << (paint(neighbours, colours, 0, kRed) ? "BICOLORABLE.\n" : "NOT BICOLORABLE.\n");
  }
}
