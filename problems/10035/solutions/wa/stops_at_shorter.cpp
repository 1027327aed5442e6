// Wrong: it stops at the end of the shorter number, though a carry can run on, as in 99 + 1.
#include <cstdio>

int main() {
  int a, b;
  while (scanf("%d %d", &a, &b) == 2 && (a != 0 || b != 0)) {
    int carries = 0, carry = 0;
    for (; a != 0 && b != 0; a /= 10, b /= 10) {
      carry = (a % 10 + b % 10 + carry) / 10;
      carries += carry;
    }
    if (carries == 0) {
      printf("No carry operation.\n");
    } else {
      printf("%d carry operation%s.\n", carries, carries > 1 ? "s" : "");
    }
  }
}
