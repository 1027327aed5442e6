// Checks the order, and then marks each sum in a table.
#include <cstdio>
#include <vector>

bool is_b2(const std::vector<int>& values) {
  int previous = 0;
  for (const int value : values) {
    if (value <= previous) return false;
    previous = value;
  }
  std::vector<bool> is_taken(2 * values.back() + 1);
  for (size_t i = 0; i < values.size(); ++i) {
    for (size_t j = i; j < values.size(); ++j) {
      const int sum = values[i] + values[j];
      if (is_taken[sum]) return false;
      is_taken[sum] = true;
    }
  }
  return true;
}

int main() {
  int count;
  for (int number = 1; scanf("%d", &count) == 1; ++number) {
    std::vector<int> values(count);
    for (int& value : values) scanf("%d", &value);
    printf("Case #%d: It is %s B2-Sequence.\n\n", number, is_b2(values) ? "a" : "not a");
  }
}
