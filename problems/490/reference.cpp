// Prints each column of the text from the bottom up, with a space where a sentence is too short.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
  std::vector<std::string> sentences;
  std::size_t width = 0;
  for (std::string line; std::getline(std::cin, line);) {
    sentences.push_back(line);
    width = std::max(width, line.size());
  }
  std::reverse(sentences.begin(), sentences.end());
  for (std::size_t column = 0; column < width; ++column) {
    for (const std::string& sentence : sentences)
      std::cout << (column < sentence.size() ? sentence[column] : ' ');
    std::cout << '\n';
  }
}
