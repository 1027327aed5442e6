// Ours: the input ends with a line that is not empty, since blank lines at the end can pass for padding.
#include <iostream>
#include <string>

int main() {
  std::string last;
  for (std::string line; std::getline(std::cin, line);) last = line;
  return last.empty() ? 1 : 0;
}
