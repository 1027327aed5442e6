// Counts the flood fills that it takes to empty the grid.
#include <iostream>
#include <string>
#include <vector>

void drain(std::vector<std::string>& grid, int row, int column) {
  if (row < 0 || row >= static_cast<int>(grid.size())) return;
  if (column < 0 || column >= static_cast<int>(grid[row].size())) return;
  if (grid[row][column] != '@') return;
  grid[row][column] = '*';
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) drain(grid, r, c);
  }
}

int main() {
  int rows;
  int columns;
  while (std::cin >> rows >> columns && rows != 0) {
    std::vector<std::string> grid(rows);
    for (std::string& line : grid) std::cin >> line;
    int deposits = 0;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        if (grid[row][column] != '@') continue;
        ++deposits;
        drain(grid, row, column);
      }
    }
    std::cout << deposits << '\n';
  }
}
