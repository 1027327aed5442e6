// Wrong: its keyboard lacks the backslash.
#include <cstdio>
#include <cstring>

int main() {
  const char* keys = "`1234567890-=QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
  for (int key = getchar(); key != EOF; key = getchar()) {
    const char* place = strchr(keys, key);
    putchar(place ? place[-1] : key);
  }
}
