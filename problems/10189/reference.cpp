// Counts the mines around each square.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

char hint(const std::vector<std::string>& field, int row, int column) {
  if (field[row][column] == '*') return '*';
  const int last_row = std::min<int>(row + 1, field.size() - 1);
  const int last_column = std::min<int>(column + 1, field[row].size() - 1);
  char mines = '0';
  for (int r = std::max(row - 1, 0); r <= last_row; ++r) {
    for (int c = std::max(column - 1, 0); c <= last_column; ++c) mines += field[r][c] == '*';
  }
  return mines;
}

int main() {
  int rows;
  int columns;
  for (int number = 1; std::cin >> rows >> columns && rows != 0; ++number) {
    std::vector<std::string> field(rows);
    for (std::string& line : field) std::cin >> line;
    if (number > 1) std::cout << '\n';
    std::cout << "Field #" << number << ":\n";
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) std::cout << hint(field, row, column);
      std::cout << '\n';
    }
  }
}
