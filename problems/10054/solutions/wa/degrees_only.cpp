// Wrong: it checks that each colour comes an even number of times, but not that the beads hang together.
#include <cstdio>
#include <cstring>

int beads[51][51];

void walk(int colour) {
  for (int next = 1; next <= 50; ++next) {
    while (beads[colour][next] > 0) {
      --beads[colour][next];
      --beads[next][colour];
      walk(next);
      printf("%d %d\n", next, colour);
    }
  }
}

int main() {
  int cases, count, left = 0, right = 0;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; ++number) {
    memset(beads, 0, sizeof beads);
    unsigned long long odd_colours = 0;
    scanf("%d", &count);
    while (count-- > 0) {
      scanf("%d %d", &left, &right);
      ++beads[left][right];
      ++beads[right][left];
      odd_colours ^= (1ULL << left) ^ (1ULL << right);
    }
    printf("%sCase #%d\n", number > 1 ? "\n" : "", number);
    if (odd_colours == 0) {
      walk(left);
    } else {
      puts("some beads may be lost");
    }
  }
}
