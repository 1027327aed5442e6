// Looks each key up in the rows of the keyboard, and takes the one before it.
#include <iostream>
#include <string>

int main() {
  const std::string keys = "`1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./";
  for (std::string line; std::getline(std::cin, line);) {
    for (char& key : line) {
      const std::size_t place = keys.find(key);
      if (place != std::string::npos) key = keys[place - 1];
    }
    std::cout << line << '\n';
  }
}
