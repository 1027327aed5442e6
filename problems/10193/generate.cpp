// Pairs of binary numbers, many of them with a common factor.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <random>
#include <string>

unsigned with_bits(std::mt19937& random, int bits) {
  const unsigned top = 1U << (bits - 1);
  return top + random() % top;
}

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  const int cases = 1 + random() % 14;
  std::cout << cases << '\n';
  for (int pair = 0; pair < cases; ++pair) {
    const int bits = 2 + random() % 29;
    const int factor_bits = random() % 2 == 0 ? 0 : 1 + random() % (bits - 1);
    const unsigned factor = factor_bits == 0 ? 1 : with_bits(random, factor_bits) | 1;
    for (int side = 0; side < 2; ++side) {
      // The lengths stay near each other, so that repeated subtraction is quick.
      const int least = factor == 1 ? 2 : 1;
      const int own_bits = std::max<int>(least, bits - factor_bits - static_cast<int>(random() % 12) / 2);
      const std::string digits = std::bitset<30>(factor * with_bits(random, own_bits)).to_string();
      std::cout << digits.substr(digits.find('1')) << '\n';
    }
  }
}
