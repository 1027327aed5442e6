// Refuses an input with mines on over 40% of a grid, or with no safe way from a start to its goal.
#include <algorithm>
#include <cstdio>
#include <vector>

using Mines = std::vector<std::vector<bool>>;

struct Cell {
  int row;
  int column;
};

Mines read_mines(int rows, int columns) {
  Mines mines(rows, std::vector<bool>(columns));
  int lines;
  scanf("%d", &lines);
  while (lines-- > 0) {
    int row;
    int count;
    scanf("%d %d", &row, &count);
    while (count-- > 0) {
      int column;
      scanf("%d", &column);
      mines[row][column] = true;
    }
  }
  return mines;
}

bool has_way(Mines closed, const Cell& start, const Cell& goal) {
  const int rows = static_cast<int>(closed.size());
  const int columns = static_cast<int>(closed.front().size());
  std::vector<Cell> pending = {start};
  while (!pending.empty()) {
    const int r = pending.back().row;
    const int c = pending.back().column;
    pending.pop_back();
    if (r < 0 || r >= rows || c < 0 || c >= columns || closed[r][c]) continue;
    if (r == goal.row && c == goal.column) return true;
    closed[r][c] = true;
    pending.insert(pending.end(), {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}});
  }
  return false;
}

int refuse(const char* reason) {
  fprintf(stderr, "%s\n", reason);
  return 1;
}

int main() {
  int rows;
  int columns;
  while (scanf("%d %d", &rows, &columns) == 2 && rows != 0) {
    const Mines mines = read_mines(rows, columns);
    long long count = 0;
    for (const std::vector<bool>& line : mines) count += std::count(line.begin(), line.end(), true);
    if (100 * count > 40LL * rows * columns) return refuse("over 40% of the cells are mines");
    Cell start;
    Cell goal;
    scanf("%d %d %d %d", &start.row, &start.column, &goal.row, &goal.column);
    if (!has_way(mines, start, goal)) return refuse("no safe way leads from the start to the goal");
  }
}
