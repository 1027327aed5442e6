// Grids of all densities, with queries about water. One seed in 20 starts with two of the greatest size.
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>
#include <vector>

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

void print_case(Random& random, int rows, int columns, int percent, int queries) {
  std::vector<std::string> grid(rows, std::string(columns, 'L'));
  for (std::string& line : grid) {
    for (char& cell : line) {
      if (random.between(1, 100) <= percent) cell = 'W';
    }
  }
  // The first query's cell is made water, so that there is some.
  const int first_row = random.between(0, 1) == 0 ? rows : random.between(1, rows);
  const int first_column = random.between(0, 1) == 0 ? columns : random.between(1, columns);
  grid[first_row - 1][first_column - 1] = 'W';
  std::cout << '\n';
  for (const std::string& line : grid) std::cout << line << '\n';
  std::cout << first_row << ' ' << first_column << '\n';
  while (queries > 1) {
    const int row = random.between(1, rows);
    const int column = random.between(1, columns);
    if (grid[row - 1][column - 1] != 'W') continue;
    std::cout << row << ' ' << column << '\n';
    --queries;
  }
}

int main(int, char** argv) {
  const int seed = std::atoi(argv[1]);
  Random random(seed);
  int cases = random.between(2, 8);
  std::cout << cases << '\n';
  if (seed % 20 == 0) {
    print_case(random, 99, 99, 100, 2);
    print_case(random, 99, 99, 35, 50);
    cases -= 2;
  }
  while (cases-- > 0) {
    const int rows = random.between(1, 12);
    const int columns = random.between(1, 12);
    const int percent = random.between(10, 70);
    print_case(random, rows, columns, percent, random.between(1, 8));
  }
}
