// Wrong: the loop over the crossing in between is the innermost, and so it misses some longer paths.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  const int none = 1000000000;
  int n, streets, queries, a, b, d;
  for (int label = 1; scanf("%d %d %d", &n, &streets, &queries) == 3 && n != 0; ++label) {
    std::vector<std::vector<int>> noise(n + 1, std::vector<int>(n + 1, none));
    while (streets-- > 0) {
      scanf("%d %d %d", &a, &b, &d);
      noise[a][b] = noise[b][a] = d;
    }
    for (int i = 1; i <= n; ++i)
      for (int j = 1; j <= n; ++j)
        for (int k = 1; k <= n; ++k) noise[i][j] = std::min(noise[i][j], std::max(noise[i][k], noise[k][j]));
    printf("%sCase #%d\n", label > 1 ? "\n" : "", label);
    while (queries-- > 0) {
      scanf("%d %d", &a, &b);
      if (noise[a][b] == none) {
        puts("no path");
      } else {
        printf("%d\n", noise[a][b]);
      }
    }
  }
}
