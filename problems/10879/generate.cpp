// Prints numbers of every size that have an answer.
#include <iostream>
#include <random>
#include <string>

namespace {

bool has_answer(int code) {
  int found = 0;
  for (int divisor = 2; found < 2 && divisor * divisor < code; ++divisor) found += code % divisor == 0;
  return found == 2;
}

}  // namespace

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  const int limits[] = {100, 1000, 100000, 10000000};
  const int cases = 1 + random() % 30;
  std::cout << cases << '\n';
  for (int done = 0; done < cases; ++done) {
    const int limit = limits[random() % 4];
    int code = 0;
    while (!has_answer(code)) code = 1 + random() % limit;
    std::cout << code << '\n';
  }
}
