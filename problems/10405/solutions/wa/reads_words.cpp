// Wrong: it reads words, but a string may hold spaces.
#include <algorithm>
#include <iostream>
#include <string>

int best[1001][1001];

int main() {
  std::string a, b;
  while (std::cin >> a >> b) {
    for (std::size_t i = 1; i <= a.size(); ++i) {
      for (std::size_t j = 1; j <= b.size(); ++j) {
        best[i][j] = a[i - 1] == b[j - 1] ? best[i - 1][j - 1] + 1 : std::max(best[i - 1][j], best[i][j - 1]);
      }
    }
    std::cout << best[a.size()][b.size()] << '\n';
  }
}
