// Only one shortest sequence exists: a turtle moves at most once, and those that move end on top, the last
// one highest. So the names must be the reference's. Blank lines, and spaces around a name, are free.
#include <fstream>
#include <iostream>
#include <string>

namespace {

// Empty at the end of the output.
std::string read_name(std::istream& output) {
  std::string name;
  std::getline(output >> std::ws, name);
  name.erase(name.find_last_not_of(" \t\r") + 1);
  return name;
}

std::string describe(const std::string& name) {
  return name.empty() ? "the end of the output" : '"' + name.substr(0, 100) + '"';
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 3;
  std::ifstream output(arguments[2]);
  std::ifstream answer(arguments[3]);
  int case_number = 1;
  int move = 0;
  for (std::string line; std::getline(answer, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (line.empty()) {
      ++case_number;
      move = 0;
      continue;
    }
    ++move;
    const std::string name = read_name(output);
    if (name != line) {
      std::cerr << "case " << case_number << ": move " << move << " of the shortest sequence is "
                << describe(line) << ", but found " << describe(name) << '\n';
      return 1;
    }
  }
  const std::string extra = read_name(output);
  if (extra.empty()) return 0;
  std::cerr << "more moves than are needed, starting with " << describe(extra) << '\n';
  return 1;
}
