// Pairs of strings over one stretch of the alphabet. Any but the last string may be empty.
#include <cstddef>
#include <iostream>
#include <random>
#include <string>

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  const std::size_t letters = 1 + random() % 26;
  const std::size_t first = 'a' + random() % (27 - letters);
  for (std::size_t lines = 2 * (1 + random() % 10); lines > 0; --lines) {
    const std::size_t longest = random() % 5 == 0 ? 200 : 10;
    std::string line(random() % (longest + 1), ' ');
    if (lines == 1 && line.empty()) line.resize(1);
    for (char& letter : line) letter = static_cast<char>(first + random() % letters);
    std::cout << line << '\n';
  }
}
