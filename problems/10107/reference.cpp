// Keeps the lower half of the numbers in one heap, and the upper half in another.
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>

int main() {
  // Holds the middle number too, if there is one.
  std::priority_queue<long long> lower;
  std::priority_queue<long long, std::vector<long long>, std::greater<long long>> upper;
  long long value;
  while (scanf("%lld", &value) == 1) {
    lower.push(value);
    upper.push(lower.top());
    lower.pop();
    if (upper.size() > lower.size()) {
      lower.push(upper.top());
      upper.pop();
    }
    printf("%lld\n", lower.size() > upper.size() ? lower.top() : (lower.top() + upper.top()) / 2);
  }
}
