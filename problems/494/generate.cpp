// Lines of letters, spaces and other characters, in varied shares.
#include <cstddef>
#include <iostream>
#include <random>
#include <string>

char pick_letter(std::mt19937& random) {
  const char first = random() % 2 == 0 ? 'a' : 'A';
  return static_cast<char>(first + random() % 26);
}

std::string make_line(std::mt19937& random) {
  const std::size_t longest = random() % 3 == 0 ? 90 : 10;
  const std::size_t letters_in_ten = random() % 10;
  std::string line(1 + random() % longest, ' ');
  for (char& character : line) {
    if (random() % 10 < letters_in_ten) {
      character = pick_letter(random);
    } else if (random() % 2 == 0) {
      character = static_cast<char>('!' + random() % 94);
    }
  }
  const std::size_t place = random() % line.size();
  line[place] = pick_letter(random);
  return line;
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  for (std::size_t lines = 1 + random() % 20; lines > 0; --lines) std::cout << make_line(random) << '\n';
}
