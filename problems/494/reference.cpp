// Counts the letters that do not follow a letter.
#include <cctype>
#include <iostream>
#include <string>

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    int words = 0;
    bool is_in_word = false;
    for (const char character : line) {
      const bool is_letter = std::isalpha(character);
      if (is_letter && !is_in_word) ++words;
      is_in_word = is_letter;
    }
    std::cout << words << '\n';
  }
}
