// Wrong: it counts the citizens by their parents, which need not be the roots of their groups.
#include <algorithm>
#include <cstdio>
#include <vector>

int parent[30001];

int root(int a) {
  return parent[a] == a ? a : parent[a] = root(parent[a]);
}

int main() {
  int cases, citizens, pairs, a, b;
  scanf("%d", &cases);
  while (cases-- > 0) {
    scanf("%d %d", &citizens, &pairs);
    for (int i = 1; i <= citizens; ++i) parent[i] = i;
    while (pairs-- > 0) {
      scanf("%d %d", &a, &b);
      a = root(a);
      parent[a] = root(b);
    }
    std::vector<int> members(citizens + 1);
    int largest = 0;
    for (int i = 1; i <= citizens; ++i) largest = std::max(largest, ++members[parent[i]]);
    printf("%d\n", largest);
  }
}
