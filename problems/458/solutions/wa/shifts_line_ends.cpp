// Wrong: it decodes the line ends too.
#include <cstdio>

int main() {
  for (int character = getchar(); character != EOF; character = getchar()) putchar(character - 7);
}
