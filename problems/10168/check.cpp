// Accepts any four primes with the right sum. They exist for every number from 8 to 10^7.
#include <fstream>
#include <string>

#include "../checker.h"

namespace {

bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return true;
}

void check_case(std::istream& output, int number) {
  if (number < 8) {
    expect_word(output, "Impossible.");
    return;
  }
  int sum = 0;
  for (int i = 0; i < 4; ++i) {
    const int term = read_number(output, "a prime", 2, number);
    if (!is_prime(term)) reject(std::to_string(term) + " is not prime");
    sum += term;
  }
  if (sum != number)
    reject("the primes add up to " + std::to_string(sum) + ", not " + std::to_string(number));
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 3;
  std::ifstream input(arguments[1]);
  std::ifstream output(arguments[2]);
  for (int number = 0; input >> number;) {
    ++case_number;
    check_case(output, number);
  }
  expect_end(output);
}
