// Spaces place the columns, so they must be exact. Only those that end a line may be left out: the statement
// does not say whether to print them, and accepted solutions differ.
#include <fstream>
#include <iostream>
#include <string>

constexpr int kWrongAnswer = 1;
constexpr int kPresentationError = 2;

std::string trimmed(const std::string& line) {
  return line.substr(0, line.find_last_not_of(" \r") + 1);
}

int main(int, char** argv) {
  std::ifstream output(argv[2]);
  std::ifstream answer(argv[3]);
  std::string layout_fault;
  int number = 0;
  for (std::string expected; std::getline(answer, expected);) {
    const std::string place = "line " + std::to_string(++number);
    std::string actual;
    if (!std::getline(output, actual)) {
      std::cerr << place << " is missing\n";
      return kWrongAnswer;
    }
    if (trimmed(actual) != trimmed(expected)) {
      std::cerr << place << " should be [" << expected << "]: character " << number
                << " of each sentence, from the last to the first\n";
      return kWrongAnswer;
    }
    if (!layout_fault.empty()) continue;
    if (output.eof()) layout_fault = place + " does not end with a newline";
    if (actual.size() > expected.size())
      layout_fault = place + " has more characters than there are sentences";
  }
  for (std::string extra; std::getline(output, extra);) {
    if (!trimmed(extra).empty()) {
      std::cerr << "there should be only " << number
                << " lines, one for each character of the longest sentence\n";
      return kWrongAnswer;
    }
    if (layout_fault.empty()) layout_fault = "a blank line follows the last line";
  }
  if (layout_fault.empty()) return 0;
  std::cerr << layout_fault << '\n';
  return kPresentationError;
}
