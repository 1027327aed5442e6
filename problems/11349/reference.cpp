// Read row by row, a matrix that is symmetric about its centre is a palindrome.
#include <algorithm>
#include <cstdio>
#include <vector>

bool is_symmetric(const std::vector<long long>& elements) {
  if (*std::min_element(elements.begin(), elements.end()) < 0) return false;
  return std::equal(elements.begin(), elements.end(), elements.rbegin());
}

int main() {
  int cases;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; ++number) {
    size_t size;
    scanf(" N = %zu", &size);
    std::vector<long long> elements(size * size);
    for (long long& element : elements) scanf("%lld", &element);
    printf("Test #%d: %s.\n", number, is_symmetric(elements) ? "Symmetric" : "Non-symmetric");
  }
}
