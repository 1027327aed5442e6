/* Its guesses stay in the output buffer. */
#include <stdio.h>

int main(void) {
  int low = 1;
  int high = 0;
  char reply[16] = "";
  if (scanf("%d", &high) != 1) return 1;
  while (reply[0] != 'c') {
    const int guess = (low + high) / 2;
    printf("%d\n", guess);
    if (scanf("%15s", reply) != 1) break;
    if (reply[0] == 'h') low = guess + 1;
    if (reply[0] == 'l') high = guess - 1;
  }
  return 0;
}
