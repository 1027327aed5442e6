#include <math.h>
#include <stdio.h>

static long at_most(long value, long limit) {
  return value < 0 ? 0 : value > limit ? limit : value;
}

int main(void) {
  long size = 0;
  long p = 0;
  while (scanf("%ld %ld", &size, &p) == 2 && size > 0) {
    long ring = ((long)sqrt((double)(p - 1)) + 1) / 2;
    long side = 2 * ring;
    /* The steps from the ring's top right corner: left, down, right, up. */
    long steps = p - (side - 1) * (side - 1);
    long corner = (size + 1) / 2 + ring;
    long line = corner - at_most(steps - side, side) + at_most(steps - 3 * side, side);
    long column = corner - at_most(steps, side) + at_most(steps - 2 * side, side);
    printf("Line = %ld, column = %ld.\n", line, column);
  }
  return 0;
}
