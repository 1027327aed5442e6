// Minefields with a goal that can be reached.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <utility>
#include <vector>

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

using Mines = std::vector<std::vector<bool>>;

struct Cell {
  int row;
  int column;
};

// Nearest first.
std::vector<Cell> reachable_cells(Mines closed, const Cell& start) {
  const int rows = static_cast<int>(closed.size());
  const int columns = static_cast<int>(closed.front().size());
  std::vector<Cell> cells = {start};
  closed[start.row][start.column] = true;
  for (size_t i = 0; i < cells.size(); ++i) {
    for (const Cell& step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
      const int r = cells[i].row + step.row;
      const int c = cells[i].column + step.column;
      if (r < 0 || r >= rows || c < 0 || c >= columns || closed[r][c]) continue;
      closed[r][c] = true;
      cells.push_back({r, c});
    }
  }
  return cells;
}

// The places of the true values, in order or shuffled.
std::vector<int> places(Random& random, const std::vector<bool>& values, bool is_shuffled) {
  std::vector<int> result;
  for (int i = 0; i < static_cast<int>(values.size()); ++i) {
    if (!values[i]) continue;
    result.push_back(i);
    if (is_shuffled) std::swap(result.back(), result[random.between(0, static_cast<int>(result.size()) - 1)]);
  }
  return result;
}

void print_case(Random& random, const Mines& mines, const Cell& start, const Cell& goal) {
  const bool is_shuffled = random.between(0, 3) == 0;
  std::vector<bool> has_mines;
  for (const std::vector<bool>& line : mines) has_mines.push_back(!places(random, line, false).empty());
  const std::vector<int> rows = places(random, has_mines, is_shuffled);
  printf("%zu %zu\n%zu\n", mines.size(), mines.front().size(), rows.size());
  for (const int row : rows) {
    const std::vector<int> columns = places(random, mines[row], is_shuffled);
    printf("%d %zu", row, columns.size());
    for (const int column : columns) printf(" %d", column);
    printf("\n");
  }
  printf("%d %d\n%d %d\n", start.row, start.column, goal.row, goal.column);
}

void print_random_case(Random& random) {
  const int longest = random.between(0, 3) == 0 ? 25 : 8;
  const int rows = random.between(1, longest);
  const int columns = random.between(1, longest);
  Mines mines(rows, std::vector<bool>(columns));
  for (int count = rows * columns * random.between(15, 40) / 100; count > 0; --count) {
    std::vector<bool>& line = mines[random.between(0, rows - 1)];
    line[random.between(0, columns - 1)] = true;
  }
  const Cell start = {random.between(0, rows - 1), random.between(0, columns - 1)};
  mines[start.row][start.column] = false;
  const std::vector<Cell> cells = reachable_cells(mines, start);
  const int last = static_cast<int>(cells.size()) - 1;
  print_case(random, mines, start, cells[random.between(last / 2, last)]);
}

int main(int, char** argv) {
  Random random(std::atoi(argv[1]));
  for (int cases = random.between(2, 6); cases > 0; --cases) print_random_case(random);
  puts("0 0");
}
