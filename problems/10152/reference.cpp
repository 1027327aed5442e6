// The turtles that stay are the longest bottom part of the wanted stack that is in order already.
#include <iostream>
#include <string>
#include <vector>

std::vector<std::string> read_stack(int turtles) {
  std::vector<std::string> names(turtles);
  for (std::string& name : names) std::getline(std::cin >> std::ws, name);
  return names;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int turtles;
    std::cin >> turtles;
    std::vector<std::string> original = read_stack(turtles);
    std::vector<std::string> wanted = read_stack(turtles);
    for (; !original.empty(); original.pop_back()) {
      if (original.back() == wanted.back()) wanted.pop_back();
    }
    for (; !wanted.empty(); wanted.pop_back()) std::cout << wanted.back() << '\n';
    std::cout << '\n';
  }
}
