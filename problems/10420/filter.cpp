// A line has at most 75 characters. Ours: the countries' order is the same whether or not case is ignored.
#include <cctype>
#include <iostream>
#include <set>
#include <string>

int main() {
  std::set<std::string> countries;
  std::string line;
  std::getline(std::cin, line);
  for (std::string country; std::cin >> country && std::getline(std::cin, line);) {
    if (country.size() + line.find_last_not_of(" \r") + 1 > 75) return 1;
    countries.insert(country);
  }
  std::string previous;
  for (std::string country : countries) {
    for (char& letter : country) letter = static_cast<char>(std::tolower(letter));
    if (country <= previous) return 1;
    previous = country;
  }
}
