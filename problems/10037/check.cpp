// Accepts any plan that takes the reference's time. As every time is positive, a quickest plan always sends
// two over and one back, so its numbers can be read without regard to lines.
#include <algorithm>
#include <fstream>
#include <limits>
#include <set>
#include <string>

#include "../checker.h"

namespace {

// Returns the time that the group takes.
int cross(std::istream& output, int crossing, int group, std::multiset<int>& from, std::multiset<int>& to) {
  const std::string where = "crossing " + std::to_string(crossing);
  int slowest = 0;
  while (group-- > 0) {
    const int time = read_number(output, "a person's time in " + where, 1, 100);
    const auto person = from.find(time);
    if (person == from.end())
      reject(where + " needs a person of time " + std::to_string(time) + " who is not on that side");
    to.insert(from.extract(person));
    slowest = std::max(slowest, time);
  }
  return slowest;
}

void check_case(std::istream& input, std::istream& output, std::istream& answer) {
  int people = 0;
  input >> people;
  std::multiset<int> waiting;
  for (int i = 0, time = 0; i < people && input >> time; ++i) waiting.insert(time);
  int least = 0;
  answer >> least;
  const int numbers_in_plan = people == 1 ? 1 : 3 * people - 4;
  for (int i = 0, skipped = 0; i < numbers_in_plan; ++i) answer >> skipped;

  const int total = read_number(output, "the total time", 0, std::numeric_limits<int>::max());
  if (total != least) reject("the least time is " + std::to_string(least) + ", not " + std::to_string(total));
  std::multiset<int> across;
  int crossing = 0;
  int taken = 0;
  while (!waiting.empty()) {
    taken += cross(output, ++crossing, std::min(people, 2), waiting, across);
    if (!waiting.empty()) taken += cross(output, ++crossing, 1, across, waiting);
  }
  if (taken != total)
    reject("the crossings take " + std::to_string(taken) + ", not " + std::to_string(total));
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
