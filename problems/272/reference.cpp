// Copies the text a character at a time, and remembers whether a quotation is open.
#include <cstdio>

int main() {
  bool is_open = false;
  for (int character = std::getchar(); character != EOF; character = std::getchar()) {
    if (character == '"') {
      std::fputs(is_open ? "''" : "``", stdout);
      is_open = !is_open;
    } else {
      std::putchar(character);
    }
  }
}
