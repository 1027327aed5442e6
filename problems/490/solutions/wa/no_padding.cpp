// Wrong: it prints nothing for a sentence that has ended, so the columns to its right slide left.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
  std::vector<std::string> sentences;
  std::size_t width = 0;
  for (std::string line; std::getline(std::cin, line);) {
    sentences.insert(sentences.begin(), line);
    width = std::max(width, line.size());
  }
  for (std::size_t column = 0; column < width; ++column) {
    for (const std::string& sentence : sentences) {
      if (column < sentence.size()) std::cout << sentence[column];
    }
    std::cout << '\n';
  }
}
