// Wrong: it forgets one of the six orders, in which the first salary is above the third and below the second.
#include <cstdio>

int main() {
  int cases, a, b, c;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; ++number) {
    scanf("%d %d %d", &a, &b, &c);
    int middle = c;
    if (b < a && a < c) middle = a;
    if ((a < b && b < c) || (c < b && b < a)) middle = b;
    printf("Case %d: %d\n", number, middle);
  }
}
