// For each top and bottom row, runs Kadane's algorithm over the sums of the columns between them.
#include <algorithm>
#include <cstdio>
#include <vector>

int best_run(const std::vector<int>& values) {
  int best = values.front();
  int ending_here = 0;
  for (const int value : values) {
    ending_here = std::max(ending_here, 0) + value;
    best = std::max(best, ending_here);
  }
  return best;
}

int main() {
  int size;
  scanf("%d", &size);
  std::vector<std::vector<int>> array(size, std::vector<int>(size));
  for (std::vector<int>& row : array) {
    for (int& value : row) scanf("%d", &value);
  }
  int best = array.front().front();
  for (int top = 0; top < size; ++top) {
    std::vector<int> column_sums(size);
    for (int bottom = top; bottom < size; ++bottom) {
      for (int column = 0; column < size; ++column) column_sums[column] += array[bottom][column];
      best = std::max(best, best_run(column_sums));
    }
  }
  printf("%d\n", best);
}
