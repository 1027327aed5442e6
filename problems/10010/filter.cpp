// Refuses an input with a word that is not in its grid.
#include <cctype>
#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

std::string read_in_lower_case() {
  std::string text;
  std::cin >> text;
  for (char& letter : text) letter = static_cast<char>(std::tolower(letter));
  return text;
}

bool matches(const Grid& grid, const std::string& word, int row, int column, int down, int right) {
  for (const char letter : word) {
    if (row < 0 || row >= static_cast<int>(grid.size())) return false;
    if (column < 0 || column >= static_cast<int>(grid[row].size())) return false;
    if (grid[row][column] != letter) return false;
    row += down;
    column += right;
  }
  return true;
}

bool starts_at(const Grid& grid, const std::string& word, int row, int column) {
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      if ((down != 0 || right != 0) && matches(grid, word, row, column, down, right)) return true;
    }
  }
  return false;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int rows;
    int columns;
    std::cin >> rows >> columns;
    Grid grid(rows);
    for (std::string& line : grid) line = read_in_lower_case();
    int words;
    std::cin >> words;
    while (words-- > 0) {
      const std::string word = read_in_lower_case();
      int cell = 0;
      while (cell < rows * columns && !starts_at(grid, word, cell / columns, cell % columns)) ++cell;
      if (cell < rows * columns) continue;
      std::cerr << word << " is not in the grid\n";
      return 1;
    }
  }
}
