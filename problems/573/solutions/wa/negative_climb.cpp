// Wrong: it lets fatigue take the day's climb below zero.
#include <cstdio>

int main() {
  int well, up, down, fatigue;
  while (scanf("%d %d %d %d", &well, &up, &down, &fatigue) == 4 && well != 0) {
    double height = 0, climb = up;
    int day = 0;
    while (height >= 0) {
      ++day;
      height += climb;
      if (height > well) break;
      height -= down;
      climb -= up * fatigue / 100.0;
    }
    printf("%s on day %d\n", height < 0 ? "failure" : "success", day);
  }
}
