// Wrong: it always cuts a piece at the mark nearest to its middle.
#include <cstdio>
#include <cstdlib>

int marks[51];

int cost(int left, int right) {
  if (right - left == 1) return 0;
  const int twice_middle = marks[left] + marks[right];
  int best = left + 1;
  for (int cut = best; cut < right; ++cut) {
    if (abs(2 * marks[cut] - twice_middle) < abs(2 * marks[best] - twice_middle)) best = cut;
  }
  return marks[right] - marks[left] + cost(left, best) + cost(best, right);
}

int main() {
  int length, cuts;
  while (scanf("%d %d", &length, &cuts) == 2 && length != 0) {
    for (int cut = 1; cut <= cuts; ++cut) scanf("%d", &marks[cut]);
    marks[cuts + 1] = length;
    printf("The minimum cutting is %d.\n", cost(0, cuts + 1));
  }
}
