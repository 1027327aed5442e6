// Wrong: it assumes that i is at most j, so a pair in the other order gets 0.
#include <cstdio>

int main() {
  int i, j;
  while (scanf("%d %d", &i, &j) == 2) {
    int longest = 0;
    for (int start = i; start <= j; ++start) {
      int length = 1;
      for (int n = start; n != 1; n = n % 2 == 0 ? n / 2 : 3 * n + 1) ++length;
      if (length > longest) longest = length;
    }
    printf("%d %d %d\n", i, j, longest);
  }
}
