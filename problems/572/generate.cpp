// Grids of all densities. One seed in 20 starts with three large ones.
#include <cstdio>
#include <cstdlib>
#include <random>

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

// Oil lies only in blocks of the given size, with an empty row or column between two, which bounds a deposit.
void print_grid(Random& random, int rows, int columns, int block, int percent) {
  printf("%d %d\n", rows, columns);
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      const bool is_in_block = r % (block + 1) < block && c % (block + 1) < block;
      putchar(is_in_block && random.between(1, 100) <= percent ? '@' : '*');
    }
    putchar('\n');
  }
}

int main(int, char** argv) {
  const int seed = std::atoi(argv[1]);
  Random random(seed);
  if (seed % 20 == 0) {
    print_grid(random, 21, 32, 10, 100);
    print_grid(random, 100, 100, 10, 30);
    print_grid(random, 100, 100, 1, 100);
  }
  for (int cases = random.between(3, 15); cases > 0; --cases) {
    const int rows = random.between(1, 10);
    const int columns = random.between(1, 10);
    print_grid(random, rows, columns, 10, random.between(10, 60));
  }
  puts("0 0");
}
