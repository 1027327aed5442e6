// Correct strings, many of them with one bracket changed or dropped, or with two swapped.
#include <cstddef>
#include <iostream>
#include <random>
#include <string>
#include <utility>

std::string make_correct(std::mt19937& random, std::size_t pairs) {
  if (pairs == 0) return "";
  const std::size_t inside = random() % pairs;
  const std::string ends = random() % 2 == 0 ? "()" : "[]";
  const std::string first = ends.front() + make_correct(random, inside) + ends.back();
  return first + make_correct(random, pairs - 1 - inside);
}

void spoil(std::mt19937& random, std::string& brackets) {
  const std::size_t place = random() % brackets.size();
  const std::size_t change = random() % 3;
  if (change == 0) brackets[place] = "()[]"[random() % 4];
  if (change == 1) brackets.erase(place, 1);
  if (change == 2) std::swap(brackets[place], brackets[(place + 1) % brackets.size()]);
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  const std::size_t cases = 1 + random() % 30;
  std::cout << cases << '\n';
  for (std::size_t i = 0; i < cases; ++i) {
    const std::size_t most_pairs = random() % 4 == 0 ? 64 : 6;
    std::string brackets = make_correct(random, random() % (most_pairs + 1));
    if (!brackets.empty() && random() % 3 != 0) spoil(random, brackets);
    std::cout << brackets << '\n';
  }
}
