// Compares the string with itself backwards, and with its image in a mirror.
#include <iostream>
#include <string>

// A character without a reverse gives one that no string holds.
char reverse_of(char character) {
  const std::string fronts = "AEHIJLMOSTUVWXYZ12358";
  const std::string backs = "A3HILJMO2TUVWXY51SEZ8";
  const std::size_t place = fronts.find(character);
  return place == std::string::npos ? '?' : backs[place];
}

const char* describe(const std::string& text) {
  const std::string backwards(text.rbegin(), text.rend());
  std::string image;
  for (const char character : backwards) image += reverse_of(character);
  if (text == backwards) return text == image ? "a mirrored palindrome" : "a regular palindrome";
  return text == image ? "a mirrored string" : "not a palindrome";
}

int main() {
  std::string text;
  while (std::cin >> text) std::cout << text << " -- is " << describe(text) << ".\n\n";
}
