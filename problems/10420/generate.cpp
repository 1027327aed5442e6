// Lists with capitalised countries that repeat and share their beginnings. A few lists have the greatest
// length.
#include <cstddef>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <vector>

constexpr std::size_t kMostLines = 1999;
constexpr std::size_t kLongestLine = 75;

std::string make_word(std::mt19937& random, std::size_t length, std::size_t letters) {
  std::string word(1, static_cast<char>('A' + random() % letters));
  while (word.size() < length) word += static_cast<char>('a' + random() % letters);
  return word;
}

std::string make_line(std::mt19937& random, const std::string& country) {
  const bool is_full = random() % 10 == 0;
  std::string line = country;
  do {
    line += ' ' + make_word(random, 1 + random() % 8, 26);
  } while (line.size() < kLongestLine && (is_full || random() % 2 == 0));
  if (line.size() > kLongestLine) line.resize(kLongestLine);
  if (line.back() == ' ') line.back() = 'a';
  return line;
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  const bool is_large = random() % 8 == 0;
  const std::size_t count = is_large ? kMostLines : 1 + random() % 15;
  const std::size_t letters = !is_large && random() % 2 == 0 ? 2 : 26;
  const std::size_t longest = random() % 5 == 0 ? 60 : 8;
  std::vector<std::string> countries(random() % 2 == 0 ? 1 + random() % 3 : count);
  for (std::string& country : countries) country = make_word(random, 1 + random() % longest, letters);

  std::cout << count << '\n';
  std::set<std::string> lines;
  while (lines.size() < count) {
    const std::size_t pick = random() % 4 == 0 ? 0 : random() % countries.size();
    const std::string line = make_line(random, countries[pick]);
    if (lines.insert(line).second) std::cout << line << '\n';
  }
}
