// Accepts any two products of four different factors above 1.
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>
#include <string>

namespace {

int case_number = 0;

[[noreturn]] void reject(const std::string& why) {
  std::cerr << "case " << case_number << ": " << why << '\n';
  std::exit(1);
}

std::string describe(const std::string& word) {
  return word.empty() ? "the end of the output" : '"' + word.substr(0, 40) + '"';
}

void expect_word(std::istream& output, const std::string& wanted) {
  std::string word;
  output >> word;
  if (word != wanted) reject("expected " + describe(wanted) + ", but found " + describe(word));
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
  std::string extra;
  if (output >> extra) reject("extra output after the answer: " + describe(extra));
}
