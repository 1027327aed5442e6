// Finds the rows and columns with an odd sum. One bit mends just one of each.
#include <cstdio>
#include <vector>

// Counted from 1.
std::vector<size_t> odd_places(const std::vector<int>& sums) {
  std::vector<size_t> places;
  for (size_t i = 0; i < sums.size(); ++i) {
    if (sums[i] % 2 != 0) places.push_back(i + 1);
  }
  return places;
}

int main() {
  int size;
  while (scanf("%d", &size) == 1 && size != 0) {
    std::vector<int> row_sums(size);
    std::vector<int> column_sums(size);
    for (int& row_sum : row_sums) {
      for (int& column_sum : column_sums) {
        int bit;
        scanf("%d", &bit);
        row_sum += bit;
        column_sum += bit;
      }
    }
    const std::vector<size_t> rows = odd_places(row_sums);
    const std::vector<size_t> columns = odd_places(column_sums);
    if (rows.empty() && columns.empty()) {
      puts("OK");
    } else if (rows.size() == 1 && columns.size() == 1) {
      printf("Change bit (%zu,%zu)\n", rows.front(), columns.front());
    } else {
      puts("Corrupt");
    }
  }
}
