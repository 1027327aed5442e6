// Grows the square a ring at a time, while it fits the grid and the new ring matches the centre.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

bool ring_matches(const std::vector<std::string>& grid, int row, int column, int radius) {
  const char centre = grid[row][column];
  for (int i = -radius; i <= radius; ++i) {
    if (grid[row - radius][column + i] != centre || grid[row + radius][column + i] != centre) return false;
    if (grid[row + i][column - radius] != centre || grid[row + i][column + radius] != centre) return false;
  }
  return true;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int rows;
    int columns;
    int queries;
    std::cin >> rows >> columns >> queries;
    std::cout << rows << ' ' << columns << ' ' << queries << '\n';
    std::vector<std::string> grid(rows);
    for (std::string& line : grid) std::cin >> line;
    while (queries-- > 0) {
      int row;
      int column;
      std::cin >> row >> column;
      const int room = std::min({row, column, rows - 1 - row, columns - 1 - column});
      int radius = 0;
      while (radius < room && ring_matches(grid, row, column, radius + 1)) ++radius;
      std::cout << 2 * radius + 1 << '\n';
    }
  }
}
