// Accepts any sequence that is as long as the reference's, with rising weights and falling IQs.
#include <fstream>
#include <string>
#include <vector>

#include "../checker.h"

namespace {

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
  expect_end(output);
}
