// Pairs of short strings over a few characters, which may include the space.
#include <cstddef>
#include <iostream>
#include <random>
#include <string>

std::string make_string(std::mt19937& random, const std::string& alphabet) {
  const std::size_t longest = random() % 8 == 0 ? 60 : 12;
  std::string text(1 + random() % longest, ' ');
  for (char& character : text) character = alphabet[random() % alphabet.size()];
  if (text.front() == ' ') text.front() = alphabet.front();
  if (text.back() == ' ') text.back() = alphabet.front();
  return text;
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  std::string alphabet(2 + random() % 8, ' ');
  for (char& character : alphabet) character = static_cast<char>('!' + random() % 94);
  if (random() % 2 == 0) alphabet.back() = ' ';
  for (std::size_t lines = 2 * (1 + random() % 10); lines > 0; --lines) {
    std::cout << make_string(random, alphabet) << '\n';
  }
}
