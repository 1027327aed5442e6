// Counts the first words of the lines in a map, which keeps them in order.
#include <iostream>
#include <map>
#include <string>

int main() {
  int lines;
  std::cin >> lines;
  std::map<std::string, int> women;
  for (int i = 0; i < lines; ++i) {
    std::string country;
    std::string name;
    std::cin >> country;
    std::getline(std::cin, name);
    ++women[country];
  }
  for (const auto& entry : women) std::cout << entry.first << ' ' << entry.second << '\n';
}
