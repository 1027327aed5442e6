// Labels each node with its component. An edge between two components gives them one label.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    std::string line;
    std::getline(std::cin >> std::ws, line);
    std::string labels;
    for (char node = 'A'; node <= line[0]; ++node) labels += node;
    // A blank line may still hold a carriage return.
    while (std::getline(std::cin, line) && line.size() >= 2) {
      const char from = labels[line[0] - 'A'];
      const char to = labels[line[1] - 'A'];
      std::replace(labels.begin(), labels.end(), from, to);
    }
    std::cout << std::set<char>(labels.begin(), labels.end()).size() << '\n';
    if (cases > 0) std::cout << '\n';
  }
}
