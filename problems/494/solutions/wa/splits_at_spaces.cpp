// Wrong: it takes only spaces to part words, so "don't" is one.
#include <algorithm>
#include <cctype>
#include <iostream>
#include <sstream>
#include <string>

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream pieces(line);
    int words = 0;
    for (std::string piece; pieces >> piece;) words += std::any_of(piece.begin(), piece.end(), isalpha);
    std::cout << words << '\n';
  }
}
