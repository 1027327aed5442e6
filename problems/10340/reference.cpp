// Matches each character of s at its earliest place in t.
#include <iostream>
#include <string>

bool is_subsequence(const std::string& s, const std::string& t) {
  std::size_t matched = 0;
  for (const char character : t) {
    if (character == s[matched]) ++matched;
    if (matched == s.size()) return true;
  }
  return false;
}

int main() {
  std::string s;
  std::string t;
  while (std::cin >> s >> t) std::cout << (is_subsequence(s, t) ? "Yes" : "No") << '\n';
}
