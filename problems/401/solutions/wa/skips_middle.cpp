// Wrong: it never checks that the middle character is its own reverse.
#include <iostream>
#include <string>

int main() {
  const std::string fronts = "AEHIJLMOSTUVWXYZ12358";
  const std::string backs = "A3HILJMO2TUVWXY51SEZ8";
  const char* kinds[] = {"not a palindrome", "a regular palindrome", "a mirrored string",
                         "a mirrored palindrome"};
  std::string text;
  while (std::cin >> text) {
    bool is_palindrome = true, is_mirrored = true;
    for (int left = 0, right = text.size() - 1; left < right; ++left, --right) {
      const std::size_t place = fronts.find(text[left]);
      if (text[left] != text[right]) is_palindrome = false;
      if (place == std::string::npos || backs[place] != text[right]) is_mirrored = false;
    }
    std::cout << text << " -- is " << kinds[is_palindrome + 2 * is_mirrored] << ".\n\n";
  }
}
