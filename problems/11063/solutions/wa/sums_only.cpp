// Wrong: it checks the sums, but not that the sequence is positive and increasing.
#include <cstdio>
#include <set>

int main() {
  int count, values[100];
  for (int number = 1; scanf("%d", &count) == 1; ++number) {
    std::set<int> sums;
    bool is_b2 = true;
    for (int i = 0; i < count; ++i) {
      scanf("%d", &values[i]);
      for (int j = 0; j <= i; ++j) is_b2 &= sums.insert(values[i] + values[j]).second;
    }
    printf("Case #%d: It is %s B2-Sequence.\n\n", number, is_b2 ? "a" : "not a");
  }
}
