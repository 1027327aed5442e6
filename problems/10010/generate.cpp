// Words read off grids that often have few letters. One seed in 20 starts with two of the greatest size.
#include <algorithm>
#include <cctype>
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

using Grid = std::vector<std::string>;

void print_in_mixed_case(Random& random, const std::string& text) {
  for (const char letter : text) {
    std::cout << static_cast<char>(random.between(0, 2) == 0 ? std::toupper(letter) : letter);
  }
  std::cout << '\n';
}

// The letters from a cell up to the border.
std::string ray(const Grid& grid, int row, int column, int down, int right) {
  const int rows = static_cast<int>(grid.size());
  const int columns = static_cast<int>(grid[0].size());
  std::string letters;
  for (; row >= 0 && row < rows && column >= 0 && column < columns; row += down, column += right) {
    letters += grid[row][column];
  }
  return letters;
}

void print_case(Random& random, int rows, int columns, int letters, int words) {
  Grid grid(rows, std::string(columns, 'a'));
  std::cout << '\n' << rows << ' ' << columns << '\n';
  for (std::string& line : grid) {
    for (char& letter : line) letter = static_cast<char>('a' + random.between(0, letters - 1));
    print_in_mixed_case(random, line);
  }
  std::cout << words << '\n';
  // One word runs from the last cell as far as it can.
  print_in_mixed_case(random, ray(grid, rows - 1, columns - 1, -1, -1));
  while (words > 1) {
    const int down = random.between(-1, 1);
    const int right = random.between(-1, 1);
    if (down == 0 && right == 0) continue;
    const int row = random.between(0, rows - 1);
    const int column = random.between(0, columns - 1);
    const int length = random.between(1, std::max(rows, columns));
    print_in_mixed_case(random, ray(grid, row, column, down, right).substr(0, length));
    --words;
  }
}

int main(int, char** argv) {
  const int seed = std::atoi(argv[1]);
  Random random(seed);
  int cases = random.between(2, 8);
  std::cout << cases << '\n';
  if (seed % 20 == 0) {
    print_case(random, 50, 50, 26, 20);
    print_case(random, 50, 50, 2, 20);
    cases -= 2;
  }
  while (cases-- > 0) {
    const int rows = random.between(1, 10);
    const int columns = random.between(1, 10);
    const int letters = random.between(0, 2) == 0 ? 26 : random.between(2, 5);
    print_case(random, rows, columns, letters, random.between(1, 20));
  }
}
