// Matrices with even sums, and then up to three bits changed.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

using Matrix = std::vector<std::vector<int>>;

Matrix even_matrix(Random& random, int size) {
  const int last = size - 1;
  Matrix matrix(size, std::vector<int>(size));
  for (int r = 0; r < last; ++r) {
    for (int c = 0; c < last; ++c) {
      matrix[r][c] = random.between(0, 1);
      matrix[r][last] ^= matrix[r][c];
      matrix[last][c] ^= matrix[r][c];
      matrix[last][last] ^= matrix[r][c];
    }
  }
  return matrix;
}

void print_matrix(const Matrix& matrix) {
  printf("%zu\n", matrix.size());
  for (const std::vector<int>& row : matrix) {
    for (size_t c = 0; c < row.size(); ++c) printf("%d%c", row[c], c + 1 < row.size() ? ' ' : '\n');
  }
}

int main(int, char** argv) {
  Random random(std::atoi(argv[1]));
  for (int cases = random.between(5, 20); cases > 0; --cases) {
    const int size = random.between(1, random.between(0, 4) == 0 ? 15 : 5);
    Matrix matrix = even_matrix(random, size);
    for (int changes = random.between(0, 3); changes > 0; --changes) {
      std::vector<int>& row = matrix[random.between(0, size - 1)];
      row[random.between(0, size - 1)] ^= 1;
    }
    print_matrix(matrix);
  }
  puts("0");
}
