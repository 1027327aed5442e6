// For the checkers of the shipped problems: reads an output word by word, and rejects it with a reason.
#pragma once

#include <charconv>
#include <cstdlib>
#include <iostream>
#include <string>

/// From 1. It stays 0 where an input is one case.
inline int case_number = 0;

[[noreturn]] inline void reject(const std::string& why) {
  if (case_number > 0) std::cerr << "case " << case_number << ": ";
  std::cerr << why << '\n';
  std::exit(1);
}

inline std::string describe(const std::string& word) {
  return word.empty() ? "the end of the output" : '"' + word.substr(0, 40) + '"';
}

inline void expect_word(std::istream& output, const std::string& wanted) {
  std::string word;
  output >> word;
  if (word != wanted) reject("expected " + describe(wanted) + ", but found " + describe(word));
}

inline void expect_end(std::istream& output) {
  std::string extra;
  if (output >> extra) reject("extra output after the answer: " + describe(extra));
}

inline int read_number(std::istream& output, const std::string& what, int low, int high) {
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
