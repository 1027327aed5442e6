// Wrong: it prints the palindrome as an int, but it can be as large as 4,294,967,295.
#include <cstdio>

unsigned reversed(unsigned n) {
  unsigned result = 0;
  for (; n != 0; n /= 10) result = result * 10 + n % 10;
  return result;
}

int main() {
  int cases;
  scanf("%d", &cases);
  while (cases--) {
    unsigned n;
    scanf("%u", &n);
    int additions = 0;
    for (; n != reversed(n); n += reversed(n)) ++additions;
    printf("%d %d\n", additions, static_cast<int>(n));
  }
}
