// Fills a copy of the grid from the cell of each query.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// Turns the lake at this cell, if any, into land, and returns its area.
int drain(std::vector<std::string>& grid, int row, int column) {
  if (row < 0 || row >= static_cast<int>(grid.size())) return 0;
  if (column < 0 || column >= static_cast<int>(grid[row].size())) return 0;
  if (grid[row][column] != 'W') return 0;
  grid[row][column] = 'L';
  int area = 1;
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) area += drain(grid, r, c);
  }
  return area;
}

void solve_case() {
  std::vector<std::string> grid;
  std::string line;
  while ((std::cin >> std::ws).peek() == 'L' || std::cin.peek() == 'W') {
    std::cin >> line;
    grid.push_back(line);
  }
  int row;
  int column;
  while (std::getline(std::cin, line) && std::istringstream(line) >> row >> column) {
    std::vector<std::string> copy = grid;
    std::cout << drain(copy, row - 1, column - 1) << '\n';
  }
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    solve_case();
    if (cases > 0) std::cout << '\n';
  }
}
