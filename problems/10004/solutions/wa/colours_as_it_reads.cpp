// Wrong: it colours each edge's ends as it reads them, so two pieces that join later may clash.
#include <cstdio>
#include <vector>

int main() {
  int nodes, edges, a, b;
  while (scanf("%d %d", &nodes, &edges) == 2 && nodes != 0) {
    std::vector<int> colour(nodes);
    bool possible = true;
    while (edges-- > 0) {
      scanf("%d %d", &a, &b);
      if (colour[a] == 0) colour[a] = colour[b] == 0 ? 1 : -colour[b];
      if (colour[b] == 0) colour[b] = -colour[a];
      if (colour[a] == colour[b]) possible = false;
    }
    puts(possible ? "BICOLORABLE." : "NOT BICOLORABLE.");
  }
}
