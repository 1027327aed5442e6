// Refuses a string that starts with a zero.
#include <iostream>
#include <string>

int main() {
  std::string word;
  while (std::cin >> word) {
    if (word[0] == '0') return 1;
  }
}
