// Wrong: it makes one pass too few, and takes a long path that has not settled for a negative cycle.
#include <cstdio>
#include <vector>

int main() {
  int cases, systems, count, from[2000], to[2000], years[2000];
  scanf("%d", &cases);
  while (cases-- > 0) {
    scanf("%d %d", &systems, &count);
    for (int i = 0; i < count; ++i) scanf("%d %d %d", &from[i], &to[i], &years[i]);
    std::vector<long long> earliest(systems, 1000000000);
    earliest[0] = 0;
    bool improved = false;
    for (int pass = 1; pass < systems; ++pass) {
      improved = false;
      for (int i = 0; i < count; ++i) {
        if (earliest[from[i]] + years[i] < earliest[to[i]]) {
          earliest[to[i]] = earliest[from[i]] + years[i];
          improved = true;
        }
      }
    }
    puts(improved ? "possible" : "not possible");
  }
}
