// A checker in testlib's convention: check INPUT OUTPUT ANSWER. It exits 0 to accept and 1 to reject.
#include <fstream>
#include <iostream>
#include <string>

#include "components.h"

namespace {

int reject(const std::string& why) {
  std::cerr << why << '\n';
  return 1;
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 3;
  std::ifstream input(arguments[1]);
  std::ifstream output(arguments[2]);
  int n = 0;
  int m = 0;
  input >> n >> m;
  std::vector<std::pair<int, int>> edges(m);
  for (auto& [from, to] : edges) input >> from >> to;

  Components components(n);
  for (int chosen = 1; chosen < n; ++chosen) {
    int edge = 0;
    if (!(output >> edge) || edge < 1 || edge > m) return reject("expected the number of an edge");
    const auto [from, to] = edges[edge - 1];
    if (!components.join(from, to)) return reject("edge " + std::to_string(edge) + " closes a cycle");
  }
  std::string extra;
  return output >> extra ? reject("more than n - 1 edges") : 0;
}
