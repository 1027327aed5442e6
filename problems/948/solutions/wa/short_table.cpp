// Wrong: its table stops one Fibonacci number short, so it fails from 63,245,986.
#include <cstdio>

int main() {
  int weights[37] = {1, 2};
  for (int i = 2; i < 37; ++i) weights[i] = weights[i - 1] + weights[i - 2];
  int cases, number;
  scanf("%d", &cases);
  while (cases-- > 0) {
    scanf("%d", &number);
    printf("%d = ", number);
    int rest = number;
    for (int i = 36; i >= 0; --i) {
      if (weights[i] > number) continue;
      putchar(weights[i] <= rest ? '1' : '0');
      if (weights[i] <= rest) rest -= weights[i];
    }
    puts(" (fib)");
  }
}
