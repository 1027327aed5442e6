// Makes pairs with no 0 at either end, many of them with long carries or with sums that are mostly zeros.
#include <iostream>
#include <random>
#include <string>
#include <vector>

std::string nonzero_ends(std::string number) {
  if (number.front() == '0') number.front() = '1';
  if (number.back() == '0') number.back() = '1';
  return number;
}

std::string draw_number(std::mt19937& random, int longest) {
  const std::vector<std::string> alphabets = {"0123456789", "0123456789", "9", "09", "0001"};
  const std::string& digits = alphabets[random() % alphabets.size()];
  const int length = random() % 3 == 0 ? longest : 1 + random() % longest;
  std::string number;
  for (int i = 0; i < length; ++i) number += digits[random() % digits.size()];
  return nonzero_ends(number);
}

// The first column adds up to 10, and the others to 9.
std::string complement(std::string number) {
  for (char& digit : number) digit = '9' - (digit - '0');
  ++number.front();
  return nonzero_ends(number);
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  const std::vector<int> limits = {2, 5, 25, 200};
  const int cases = 1 + random() % 15;
  std::cout << cases << '\n';
  for (int i = 0; i < cases; ++i) {
    const int longest = limits[random() % limits.size()];
    const std::string a = draw_number(random, longest);
    const std::string b = random() % 5 == 0 ? complement(a) : draw_number(random, longest);
    std::cout << a << ' ' << b << '\n';
  }
}
