// A case is one letter, its last node, and then edges: pairs of letters that do not come after that one.
#include <iostream>
#include <sstream>
#include <string>

int main() {
  std::string line;
  std::cin >> line;
  std::string last;
  while (std::getline(std::cin, line)) {
    std::string word;
    if (!(std::istringstream(line) >> word)) {
      last.clear();
    } else if (last.empty()) {
      if (word.size() != 1) return 1;
      last = word;
    } else if (word.size() != 2 || word[0] > last[0] || word[1] > last[0]) {
      return 1;
    }
  }
}
