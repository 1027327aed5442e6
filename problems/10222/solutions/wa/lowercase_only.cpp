// Wrong: it does not decode capital letters.
#include <iostream>
#include <string>

int main() {
  const std::string keys = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";
  std::string message;
  std::getline(std::cin, message);
  for (char key : message) {
    const std::size_t place = keys.find(key);
    std::cout << (place == std::string::npos ? key : keys[place - 2]);
  }
  std::cout << '\n';
}
