// Wrong: it counts 14 bits, enough for 9999 in decimal, but the hexadecimal reading needs 16.
#include <bitset>
#include <iostream>
#include <string>

int main() {
  std::string word;
  std::cin >> word;
  while (std::cin >> word) {
    const std::bitset<14> decimal(std::stoi(word));
    const std::bitset<14> hexadecimal(std::stoi(word, nullptr, 16));
    std::cout << decimal.count() << ' ' << hexadecimal.count() << '\n';
  }
}
