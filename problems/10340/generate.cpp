// Each s is picked out of its t, and is then often spoilt a little.
#include <cstddef>
#include <iostream>
#include <random>
#include <string>
#include <string_view>
#include <utility>

constexpr std::string_view kCharacters = "abAB01cdefghijklmnopqrstuvwxyzCDEFGHIJKLMNOPQRSTUVWXYZ23456789";

void print_case(std::mt19937& random) {
  const std::size_t alphabet = random() % 3 == 0 ? kCharacters.size() : 1 + random() % 6;
  const std::size_t longest = random() % 10 == 0 ? 300 : 12;
  const std::size_t stride = 1 + random() % 4;
  std::string t(1 + random() % longest, ' ');
  std::string s;
  for (char& character : t) {
    character = kCharacters[random() % alphabet];
    if (random() % stride == 0) s += character;
  }
  const std::size_t change = random() % 3;
  if (s.empty() || change == 0) {
    const std::size_t place = random() % (s.size() + 1);
    s.insert(place, 1, kCharacters[random() % alphabet]);
  } else if (change == 1) {
    std::swap(s.back(), s[random() % s.size()]);
  }
  std::cout << s << ' ' << t << '\n';
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  for (std::size_t cases = 1 + random() % 20; cases > 0; --cases) print_case(random);
}
