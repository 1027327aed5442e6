// There is a line, and each holds a word.
#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>

bool is_letter(unsigned char character) {
  return std::isalpha(character) != 0;
}

int main() {
  int lines = 0;
  for (std::string line; std::getline(std::cin, line); ++lines) {
    if (std::none_of(line.begin(), line.end(), is_letter)) return 1;
  }
  return lines > 0 ? 0 : 1;
}
