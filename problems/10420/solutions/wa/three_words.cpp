// Wrong: it takes every name to be two words.
#include <iostream>
#include <map>
#include <string>

int main() {
  int lines;
  std::cin >> lines;
  std::map<std::string, int> women;
  std::string country, first_name, last_name;
  while (lines-- > 0 && std::cin >> country >> first_name >> last_name) ++women[country];
  for (const auto& entry : women) std::cout << entry.first << ' ' << entry.second << '\n';
}
