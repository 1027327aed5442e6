// Wrong: it takes the highest page number for the number of pages.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  const int far = 1000;
  int a, b, number = 0;
  while (scanf("%d %d", &a, &b) == 2 && a != 0) {
    std::vector<std::vector<int>> clicks(101, std::vector<int>(101, far));
    int pages = 0;
    do {
      clicks[a][b] = 1;
      pages = std::max(pages, a);
    } while (scanf("%d %d", &a, &b) == 2 && a != 0);
    for (int k = 1; k <= pages; ++k)
      for (int i = 1; i <= pages; ++i)
        for (int j = 1; j <= pages; ++j) clicks[i][j] = std::min(clicks[i][j], clicks[i][k] + clicks[k][j]);
    double total = 0;
    for (int i = 1; i <= pages; ++i)
      for (int j = 1; j <= pages; ++j) total += i != j && clicks[i][j] < far ? clicks[i][j] : 0;
    printf("Case %d: average length between pages = %.3f clicks\n", ++number, total / (pages * (pages - 1)));
  }
}
