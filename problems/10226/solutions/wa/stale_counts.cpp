// Wrong: it keeps the counts of one case for the next.
#include <cstdio>
#include <iostream>
#include <map>
#include <string>

int main() {
  int cases;
  std::cin >> cases >> std::ws;
  std::map<std::string, int> counts;
  while (cases--) {
    int trees = 0;
    for (std::string name; std::getline(std::cin, name) && !name.empty(); ++trees) ++counts[name];
    for (const auto& species : counts)
      printf("%s %.4f\n", species.first.c_str(), 100.0 * species.second / trees);
    if (cases > 0) printf("\n");
  }
}
