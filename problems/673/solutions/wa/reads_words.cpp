// Wrong: it reads words, so it skips an empty string.
#include <iostream>
#include <string>

int main() {
  int strings;
  std::cin >> strings;
  for (std::string word; strings > 0 && std::cin >> word; --strings) {
    std::string open;
    for (char bracket : word) {
      const bool closes =
          !open.empty() && ((open.back() == '(' && bracket == ')') || (open.back() == '[' && bracket == ']'));
      if (closes) {
        open.pop_back();
      } else {
        open += bracket;
      }
    }
    std::cout << (open.empty() ? "Yes" : "No") << '\n';
  }
}
