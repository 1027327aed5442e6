// Wrong: where the two medians differ, it counts each once, and forgets their repeats.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n;
  while (scanf("%d", &n) == 1) {
    std::vector<int> numbers(n);
    for (int i = 0; i < n; ++i) scanf("%d", &numbers[i]);
    std::sort(numbers.begin(), numbers.end());
    const int low = numbers[(n - 1) / 2];
    const int high = numbers[n / 2];
    const int present = low == high ? std::count(numbers.begin(), numbers.end(), low) : 2;
    printf("%d %d %d\n", low, present, high - low + 1);
  }
}
