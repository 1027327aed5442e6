// Prints stacks that are any number of moves from the wanted order, now and then of the greatest size.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>

namespace {

std::string make_name(std::mt19937& random, int length) {
  const std::string symbols = "ABCMXYZabcmxyz0189. ";
  std::string name;
  for (int place = 1; place <= length; ++place) {
    const bool at_an_end = place == 1 || place == length;
    name += symbols[random() % (symbols.size() - at_an_end)];
  }
  return name;
}

void print_case(std::mt19937& random) {
  const int turtles = random() % 20 == 0 ? 200 : 1 + random() % 9;
  // Names of the greatest length that differ only at the end.
  const bool long_names = random() % 6 == 0;
  const std::string prefix = long_names ? make_name(random, 77) : "";
  std::vector<std::string> stack;
  while (std::ssize(stack) < turtles) {
    const std::string name = prefix + make_name(random, long_names ? 3 : 1 + random() % 8);
    if (std::ranges::find(stack, name) == stack.end()) stack.push_back(name);
  }
  std::cout << turtles << '\n';
  for (const std::string& name : stack) std::cout << name << '\n';
  if (random() % 6 == 0) std::ranges::reverse(stack);
  for (int moves = random() % (turtles + 1); moves > 0; --moves) {
    const auto turtle = stack.begin() + random() % turtles;
    std::rotate(stack.begin(), turtle, turtle + 1);
  }
  for (const std::string& name : stack) std::cout << name << '\n';
}

}  // namespace

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  const int cases = 1 + random() % 6;
  std::cout << cases << '\n';
  for (int done = 0; done < cases; ++done) print_case(random);
}
