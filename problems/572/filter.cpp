// Refuses an input in which a deposit has over 100 pockets.
#include <iostream>
#include <string>
#include <vector>

// Empties the deposit that has a pocket here, if any, and returns its size.
int drain(std::vector<std::string>& grid, int row, int column) {
  if (row < 0 || row >= static_cast<int>(grid.size())) return 0;
  if (column < 0 || column >= static_cast<int>(grid[row].size())) return 0;
  if (grid[row][column] != '@') return 0;
  grid[row][column] = '*';
  int pockets = 1;
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) pockets += drain(grid, r, c);
  }
  return pockets;
}

int main() {
  int rows;
  int columns;
  while (std::cin >> rows >> columns && rows != 0) {
    std::vector<std::string> grid(rows);
    for (std::string& line : grid) std::cin >> line;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        if (drain(grid, row, column) <= 100) continue;
        std::cerr << "a deposit has over 100 pockets\n";
        return 1;
      }
    }
  }
}
