// Wrong: it never clears the mines, so those of earlier grids block the way too.
#include <cstdio>
#include <queue>
#include <utility>
#include <vector>

bool has_mine[1000][1000];

int main() {
  int rows, columns, lines, row, column, count, goal_row, goal_column;
  while (scanf("%d %d %d", &rows, &columns, &lines) == 3) {
    while (lines-- > 0) {
      scanf("%d %d", &row, &count);
      while (count-- > 0 && scanf("%d", &column) == 1) has_mine[row][column] = true;
    }
    scanf("%d %d %d %d", &row, &column, &goal_row, &goal_column);
    std::vector<std::vector<int>> distance(rows, std::vector<int>(columns, -1));
    distance[row][column] = 0;
    std::queue<std::pair<int, int>> queue;
    for (queue.emplace(row, column); !queue.empty(); queue.pop()) {
      row = queue.front().first;
      column = queue.front().second;
      for (int way = 0; way < 4; ++way) {
        const int r = row + (way == 0) - (way == 1);
        const int c = column + (way == 2) - (way == 3);
        if (r < 0 || r >= rows || c < 0 || c >= columns || has_mine[r][c] || distance[r][c] >= 0) continue;
        distance[r][c] = distance[row][column] + 1;
        queue.emplace(r, c);
      }
    }
    printf("%d\n", distance[goal_row][goal_column]);
  }
}
