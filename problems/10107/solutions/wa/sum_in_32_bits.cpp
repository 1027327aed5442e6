// Wrong: the sum of the two middle numbers can overflow an int.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  std::vector<int> values;
  int value;
  while (scanf("%d", &value) == 1) {
    values.insert(std::upper_bound(values.begin(), values.end(), value), value);
    const size_t middle = values.size() / 2;
    printf("%d\n", values.size() % 2 == 1 ? values[middle] : (values[middle - 1] + values[middle]) / 2);
  }
}
