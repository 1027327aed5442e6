#include <stdio.h>

/* The least k with k * k >= n, by bisection. */
static long shell_of(long n) {
  long low = 1;
  long high = 44722;
  while (low < high) {
    long middle = (low + high) / 2;
    if (middle * middle >= n) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

int main(void) {
  long n = 0;
  while (scanf("%ld", &n) == 1 && n > 0) {
    long shell = shell_of(n);
    long step = n - (shell - 1) * (shell - 1);
    long along = step <= shell ? step : shell;
    long across = step <= shell ? shell : 2 * shell - step;
    if (shell % 2 == 1) {
      printf("%ld %ld\n", across, along);
    } else {
      printf("%ld %ld\n", along, across);
    }
  }
  return 0;
}
