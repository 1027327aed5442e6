// Accepts any order of all the tasks that keeps every rule.
#include <fstream>
#include <string>
#include <vector>

#include "../checker.h"

namespace {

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
  expect_end(output);
}
