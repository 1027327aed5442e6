// Accepts any four primes with the right sum. They exist for every number from 8 to 10^7.
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <iostream>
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
  std::string extra;
  if (output >> extra) reject("extra output after the answer: " + describe(extra));
}
