// Accepts any order of all the tasks that keeps every rule.
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

int case_number = 0;

[[noreturn]] void reject(const std::string& why) {
  std::cerr << "case " << case_number << ": " << why << '\n';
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

void check_case(std::istream& input, std::istream& output, int tasks, int rules) {
  std::vector<int> place(tasks + 1);
  for (int done = 1; done <= tasks; ++done) {
    const int task = read_number(output, "a task", 1, tasks);
    if (place[task] != 0) reject("task " + std::to_string(task) + " comes twice");
    place[task] = done;
  }
  while (rules-- > 0) {
    int first = 0;
    int second = 0;
    input >> first >> second;
    if (place[first] > place[second]) {
      reject("task " + std::to_string(first) + " must come before task " + std::to_string(second));
    }
  }
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 3;
  std::ifstream input(arguments[1]);
  std::ifstream output(arguments[2]);
  int tasks = 0;
  int rules = 0;
  while (input >> tasks >> rules && tasks != 0) {
    ++case_number;
    check_case(input, output, tasks, rules);
  }
  std::string extra;
  if (output >> extra) reject("extra output after the answer: " + describe(extra));
}
