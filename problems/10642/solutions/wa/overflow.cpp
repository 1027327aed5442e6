// Wrong: it computes in 32 bits, though a place on the path can pass 2 * 10^10.
#include <cstdio>

unsigned place(unsigned x, unsigned y) {
  return (x + y) * (x + y + 1) / 2 + x;
}

int main() {
  int cases;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; ++number) {
    unsigned x1, y1, x2, y2;
    scanf("%u %u %u %u", &x1, &y1, &x2, &y2);
    printf("Case %d: %u\n", number, place(x2, y2) - place(x1, y1));
  }
}
