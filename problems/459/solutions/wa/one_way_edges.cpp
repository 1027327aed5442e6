// Wrong: it follows an edge only from its first letter to its second.
#include <iostream>
#include <string>
#include <vector>

void visit(const std::vector<std::string>& next, std::vector<bool>& seen, int node) {
  if (seen[node]) return;
  seen[node] = true;
  for (const char letter : next[node]) visit(next, seen, letter - 'A');
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    std::string line;
    std::getline(std::cin >> std::ws, line);
    const int nodes = line[0] - 'A' + 1;
    std::vector<std::string> next(nodes);
    while (std::getline(std::cin, line) && !line.empty()) next[line[0] - 'A'] += line[1];
    std::vector<bool> seen(nodes);
    int components = 0;
    for (int node = 0; node < nodes; ++node) {
      components += !seen[node];
      visit(next, seen, node);
    }
    std::cout << components << (cases > 0 ? "\n\n" : "\n");
  }
}
