// Accepts any two products of four different factors above 1.
#include <fstream>
#include <set>
#include <string>

#include "../checker.h"

namespace {

void check_case(std::istream& output, int code) {
  expect_word(output, "Case");
  expect_word(output, "#" + std::to_string(case_number) + ":");
  expect_word(output, std::to_string(code));
  std::set<int> factors;
  for (int product = 0; product < 2; ++product) {
    expect_word(output, "=");
    const int left = read_number(output, "a factor", 2, code / 2);
    expect_word(output, "*");
    const int right = read_number(output, "a factor", 2, code / 2);
    if (static_cast<long long>(left) * right != code) {
      reject(std::to_string(left) + " * " + std::to_string(right) + " is not " + std::to_string(code));
    }
    for (const int factor : {left, right}) {
      if (!factors.insert(factor).second) reject("the factor " + std::to_string(factor) + " comes twice");
    }
  }
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 3;
  std::ifstream input(arguments[1]);
  std::ifstream output(arguments[2]);
  int cases = 0;
  input >> cases;
  for (int code = 0; case_number < cases && input >> code;) {
    ++case_number;
    check_case(output, code);
  }
  expect_end(output);
}
