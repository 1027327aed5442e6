// Accepts any sequence that is as long as the reference's, with rising weights and falling IQs.
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

[[noreturn]] void reject(const std::string& why) {
  std::cerr << why << '\n';
  std::exit(1);
}

std::string describe(const std::string& word) {
  return word.empty() ? "the end of the output" : '"' + word.substr(0, 40) + '"';
}

int read_number(std::istream& output, const std::string& what, int low, int high) {
  std::string word;
  output >> word;
  int number = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, number);
  if (error != std::errc() || stop != end || number < low || number > high) {
    const std::string range = " from " + std::to_string(low) + " to " + std::to_string(high);
    reject("expected " + what + range + ", but found " + describe(word));
  }
  return number;
}

struct Elephant {
  int weight = 0;
  int iq = 0;
};

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 3;
  std::ifstream input(arguments[1]);
  std::ifstream output(arguments[2]);
  std::ifstream answer(arguments[3]);
  std::vector<Elephant> herd;
  for (Elephant elephant; input >> elephant.weight >> elephant.iq;) herd.push_back(elephant);
  int longest = 0;
  answer >> longest;

  const int length = read_number(output, "the sequence's length", 1, herd.size());
  int previous = 0;
  for (int place = 0; place < length; ++place) {
    const int number = read_number(output, "an elephant's number", 1, herd.size());
    if (place > 0) {
      const std::string pair =
          "elephant " + std::to_string(number) + " follows elephant " + std::to_string(previous);
      if (herd[number - 1].weight <= herd[previous - 1].weight) reject(pair + ", but is not heavier");
      if (herd[number - 1].iq >= herd[previous - 1].iq) reject(pair + ", but its IQ is not lower");
    }
    previous = number;
  }
  if (length < longest) {
    reject("the sequence has length " + std::to_string(length) + ", but one of " + std::to_string(longest) +
           " exists");
  }
  std::string extra;
  if (output >> extra) reject("extra output after the answer: " + describe(extra));
}
