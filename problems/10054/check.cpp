// Accepts any ring of all the beads. The reference's answer says whether there is one.
#include <algorithm>
#include <cctype>
#include <fstream>
#include <map>
#include <string>
#include <utility>

#include "../checker.h"

namespace {

// Skips one case of the answer.
bool has_necklace(std::istream& answer, int beads) {
  std::string line;
  std::getline(answer >> std::ws, line);
  const bool possible = std::isdigit((answer >> std::ws).peek()) != 0;
  for (int lines = possible ? beads : 1; lines > 0; --lines) std::getline(answer >> std::ws, line);
  return possible;
}

void check_case(std::istream& input, std::istream& output, std::istream& answer) {
  int beads = 0;
  input >> beads;
  std::map<std::pair<int, int>, int> unused;
  for (int i = 0; i < beads; ++i) {
    int left = 0;
    int right = 0;
    input >> left >> right;
    ++unused[std::minmax(left, right)];
  }

  expect_word(output, "Case");
  expect_word(output, "#" + std::to_string(case_number));
  const int next = (output >> std::ws).peek();
  if (!has_necklace(answer, beads)) {
    if (std::isdigit(next) != 0)
      reject("no necklace uses all the beads, so expected \"some beads may be lost\"");
    for (const char* word : {"some", "beads", "may", "be", "lost"}) expect_word(output, word);
    return;
  }
  if (next == 's') reject("these beads do make a necklace");

  int start = 0;
  int end = 0;
  for (int i = 0; i < beads; ++i) {
    const int left = read_number(output, "a colour", 1, 50);
    const int right = read_number(output, "a colour", 1, 50);
    const std::string bead = "bead " + std::to_string(left) + " " + std::to_string(right);
    if (unused[std::minmax(left, right)]-- == 0) reject(bead + " is used more often than the input has it");
    if (i == 0) start = left;
    if (i > 0 && left != end) reject(bead + " follows one that ends in " + std::to_string(end));
    end = right;
  }
  if (end != start) reject("the last bead does not meet the first");
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 3;
  std::ifstream input(arguments[1]);
  std::ifstream output(arguments[2]);
  std::ifstream answer(arguments[3]);
  int cases = 0;
  input >> cases;
  while (case_number < cases) {
    ++case_number;
    check_case(input, output, answer);
  }
  expect_end(output);
}
