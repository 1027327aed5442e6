// Takes 7 from the code of each character of a line.
#include <iostream>
#include <string>

int main() {
  for (std::string line; std::cin >> line;) {
    for (char& character : line) character -= 7;
    std::cout << line << '\n';
  }
}
