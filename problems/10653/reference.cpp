// Breadth-first search, one distance at a time.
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

int distance(Mines closed, const Cell& start, const Cell& goal) {
  const int rows = static_cast<int>(closed.size());
  const int columns = static_cast<int>(closed.front().size());
  std::vector<Cell> front = {start};
  for (int steps = 0;; ++steps) {
    std::vector<Cell> next;
    for (const Cell& cell : front) {
      const int r = cell.row;
      const int c = cell.column;
      if (r < 0 || r >= rows || c < 0 || c >= columns || closed[r][c]) continue;
      if (r == goal.row && c == goal.column) return steps;
      closed[r][c] = true;
      next.insert(next.end(), {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}});
    }
    front.swap(next);
  }
}

int main() {
  int rows;
  int columns;
  while (scanf("%d %d", &rows, &columns) == 2 && rows != 0) {
    const Mines mines = read_mines(rows, columns);
    Cell start;
    Cell goal;
    scanf("%d %d %d %d", &start.row, &start.column, &goal.row, &goal.column);
    printf("%d\n", distance(mines, start, goal));
  }
}
