// Wrong: it leaves out every part that is 0, so the number 0 gets no text.
#include <cstdio>

void print(long long n) {
  if (n >= 10000000) {
    print(n / 10000000);
    printf(" kuti");
  }
  if (n / 100000 % 100) printf(" %lld lakh", n / 100000 % 100);
  if (n / 1000 % 100) printf(" %lld hajar", n / 1000 % 100);
  if (n / 100 % 10) printf(" %lld shata", n / 100 % 10);
  if (n % 100) printf(" %lld", n % 100);
}

int main() {
  long long n;
  for (int number = 1; scanf("%lld", &n) == 1; ++number) {
    printf("%4d.", number);
    print(n);
    printf("\n");
  }
}
