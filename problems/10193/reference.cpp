// L exists when the greatest common divisor, by Euclid's algorithm, is above 1.
#include <iostream>
#include <string>

int read_binary() {
  std::string bits;
  std::cin >> bits;
  return std::stoi(bits, nullptr, 2);
}

int common_divisor(int a, int b) {
  return b == 0 ? a : common_divisor(b, a % b);
}

int main() {
  int pairs;
  std::cin >> pairs;
  for (int pair = 1; pair <= pairs; ++pair) {
    const int first = read_binary();
    const int second = read_binary();
    const bool love = common_divisor(first, second) > 1;
    std::cout << "Pair #" << pair << ": " << (love ? "All you need is love!" : "Love is not all you need!")
              << '\n';
  }
}
