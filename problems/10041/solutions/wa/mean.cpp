// Wrong: it puts the house at the mean of the street numbers, not at their median.
#include <cstdio>
#include <cstdlib>

int main() {
  int cases, relatives, streets[500];
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d", &relatives);
    int sum = 0, total = 0;
    for (int i = 0; i < relatives; ++i) {
      scanf("%d", &streets[i]);
      sum += streets[i];
    }
    for (int i = 0; i < relatives; ++i) total += abs(streets[i] - sum / relatives);
    printf("%d\n", total);
  }
}
