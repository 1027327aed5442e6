// Wrong: it forgets at the end of a line that a quotation is open.
#include <iostream>
#include <string>

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    int quotes = 0;
    for (char character : line) {
      if (character == '"') {
        std::cout << (++quotes % 2 == 1 ? "``" : "''");
      } else {
        std::cout << character;
      }
    }
    std::cout << '\n';
  }
}
