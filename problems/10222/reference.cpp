// Looks each key up in the rows of the keyboard, and takes the one two places before it.
#include <cctype>
#include <iostream>
#include <string>

int main() {
  const std::string keys = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";
  std::string message;
  std::getline(std::cin, message);
  for (char& key : message) {
    const std::size_t place = keys.find(std::tolower(key));
    if (place != std::string::npos) key = keys[place - 2];
  }
  std::cout << message << '\n';
}
