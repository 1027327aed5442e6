// Palindromes and mirrored strings, some of them with one character changed.
#include <cstddef>
#include <iostream>
#include <random>
#include <string>
#include <string_view>

constexpr std::string_view kValid = "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789";
constexpr std::string_view kSymmetric = "AHIMOTUVWXY18";
constexpr std::string_view kFronts = "AEHIJLMOSTUVWXYZ12358";
constexpr std::string_view kBacks = "A3HILJMO2TUVWXY51SEZ8";

std::string make_string(std::mt19937& random, std::string_view fronts, std::string_view backs) {
  const std::size_t longest = random() % 2 == 0 ? 4 : 20;
  std::string text(1 + random() % longest, ' ');
  for (std::size_t i = 0; 2 * i < text.size(); ++i) {
    const std::size_t pick = random() % fronts.size();
    text[i] = fronts[pick];
    text[text.size() - 1 - i] = backs[pick];
  }
  if (random() % 3 == 0) {
    const std::size_t place = random() % text.size();
    text[place] = kValid[random() % kValid.size()];
  }
  return text;
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  for (std::size_t rounds = 1 + random() % 15; rounds > 0; --rounds) {
    std::cout << make_string(random, kValid, kValid) << '\n';
    std::cout << make_string(random, kSymmetric, kSymmetric) << '\n';
    std::cout << make_string(random, kFronts, kBacks) << '\n';
  }
}
