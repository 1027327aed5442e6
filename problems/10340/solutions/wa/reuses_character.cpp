// Wrong: it searches on from the last match and not from after it, so one character of t can serve twice.
#include <iostream>
#include <string>

int main() {
  std::string s, t;
  while (std::cin >> s >> t) {
    std::size_t place = 0;
    for (char character : s) place = t.find(character, place);
    std::cout << (place == std::string::npos ? "No" : "Yes") << '\n';
  }
}
