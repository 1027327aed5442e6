// No case has more than 10,000 species.
#include <iostream>
#include <set>
#include <string>

int main() {
  std::set<std::string> species;
  std::string line;
  while (std::getline(std::cin, line)) {
    if (line.empty() || line == "\r") {
      species.clear();
    } else {
      species.insert(line);
    }
    if (species.size() > 10000) return 1;
  }
}
