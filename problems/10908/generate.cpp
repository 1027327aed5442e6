// Grids of one letter with a few others. One seed in ten starts with two of the greatest size.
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

void print_case(Random& random, int rows, int columns, int others) {
  std::vector<std::string> grid(rows, std::string(columns, "aaaz"[random.between(0, 3)]));
  for (int i = 0; i < others; ++i) {
    std::string& line = grid[random.between(0, rows - 1)];
    line[random.between(0, columns - 1)] = "bbcA"[random.between(0, 3)];
  }
  const int queries = random.between(1, 20);
  std::cout << rows << ' ' << columns << ' ' << queries << '\n';
  for (const std::string& line : grid) std::cout << line << '\n';
  std::cout << rows / 2 << ' ' << columns / 2 << '\n';
  for (int i = 1; i < queries; ++i) {
    std::cout << random.between(0, rows - 1) << ' ';
    std::cout << random.between(0, columns - 1) << '\n';
  }
}

int main(int, char** argv) {
  const int seed = std::atoi(argv[1]);
  Random random(seed);
  const int cases = random.between(3, 12);
  std::cout << cases << '\n';
  for (int i = 0; i < cases; ++i) {
    if (seed % 10 == 0 && i < 2) {
      print_case(random, 100, 100, 10 * i);
    } else {
      const int rows = random.between(1, 14);
      const int columns = random.between(1, 14);
      print_case(random, rows, columns, random.between(0, 5));
    }
  }
}
