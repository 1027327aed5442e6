// The double quotes pair up. Ours: the input ends with a line that is not blank.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>

int main() {
  std::ptrdiff_t quotes = 0;
  std::string last;
  for (std::string line; std::getline(std::cin, line);) {
    quotes += std::count(line.begin(), line.end(), '"');
    last = line;
  }
  return quotes % 2 == 0 && last.find_first_not_of(' ') != std::string::npos ? 0 : 1;
}
