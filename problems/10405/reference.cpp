// Finds the answer for each pair of prefixes, keeping two rows of that table.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int longest_common(const std::string& a, const std::string& b) {
  // row[j] is the answer for the part of a read so far, and the first j characters of b.
  std::vector<int> row(b.size() + 1);
  for (const char character : a) {
    const std::vector<int> above = row;
    for (std::size_t j = 0; j < b.size(); ++j) {
      row[j + 1] = character == b[j] ? above[j] + 1 : std::max(above[j + 1], row[j]);
    }
  }
  return row.back();
}

int main() {
  std::string a;
  std::string b;
  while (std::getline(std::cin, a) && std::getline(std::cin, b)) std::cout << longest_common(a, b) << '\n';
}
