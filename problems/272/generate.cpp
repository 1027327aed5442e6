// Text with many quotes of every kind, and some empty lines.
#include <cstddef>
#include <iostream>
#include <random>
#include <string>

char pick_character(std::mt19937& random) {
  if (random() % 2 == 0) return "\"\"\"  `'a"[random() % 8];
  return static_cast<char>(' ' + random() % 95);
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  const std::size_t longest = random() % 3 == 0 ? 90 : 10;
  bool is_open = false;
  for (std::size_t lines = random() % 20; lines > 0; --lines) {
    std::string line(random() % (longest + 1), ' ');
    for (char& character : line) {
      character = pick_character(random);
      if (character == '"') is_open = !is_open;
    }
    std::cout << line << '\n';
  }
  std::cout << (is_open ? "end\"\n" : "end\n");
}
