// Prints each letter as often as it comes in the string that has fewer of it.
#include <algorithm>
#include <iostream>
#include <string>

int main() {
  std::string a;
  std::string b;
  while (std::getline(std::cin, a) && std::getline(std::cin, b)) {
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      const int in_a = std::count(a.begin(), a.end(), letter);
      const int in_b = std::count(b.begin(), b.end(), letter);
      std::cout << std::string(std::min(in_a, in_b), letter);
    }
    std::cout << '\n';
  }
}
