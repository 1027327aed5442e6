// Wrong: after sorting by weight it compares only the IQs, so it may take two elephants of the same weight.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

int main() {
  std::vector<std::array<int, 3>> herd;
  int weight, iq, count = 0;
  while (scanf("%d %d", &weight, &iq) == 2) herd.push_back({{weight, -iq, ++count}});
  std::sort(herd.begin(), herd.end());
  std::vector<int> length(count, 1), next(count, -1);
  for (int i = count - 1; i >= 0; --i) {
    for (int j = i + 1; j < count; ++j) {
      if (herd[j][1] > herd[i][1] && length[j] >= length[i]) {
        length[i] = length[j] + 1;
        next[i] = j;
      }
    }
  }
  int at = std::max_element(length.begin(), length.end()) - length.begin();
  printf("%d\n", length[at]);
  for (; at != -1; at = next[at]) printf("%d\n", herd[at][2]);
}
