// Accepts an input if each case is a rectangle of at most 99 rows, and then queries about its water.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// Returns what is wrong with the next case, or nothing.
std::string fault_of_case() {
  std::vector<std::string> grid;
  bool has_query = false;
  std::string line;
  std::string word;
  std::cin >> std::ws;
  while (std::getline(std::cin, line) && std::istringstream(line) >> word) {
    size_t row;
    size_t column;
    if (std::istringstream(line) >> row >> column) {
      if (row > grid.size() || column > grid.front().size()) return "a query is outside the grid";
      if (grid[row - 1][column - 1] != 'W') return "a query is about land";
      has_query = true;
    } else {
      grid.push_back(word);
      if (has_query) return "a row follows a query";
      if (word.size() != grid.front().size()) return "the rows differ in length";
      if (grid.size() > 99) return "a grid has over 99 rows";
    }
  }
  return has_query ? "" : "a case has no query";
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    const std::string fault = fault_of_case();
    if (fault.empty()) continue;
    std::cerr << fault << '\n';
    return 1;
  }
}
