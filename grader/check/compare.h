#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// The first lines that differ, each with its newline if it has one. A long line is cut to the part
/// around the difference. A side is empty where the text has ended.
struct Difference {
  uint64_t line = 1;
  std::string expected;
  std::string actual;
};

struct Comparison {
  enum class Result { kAccepted, kWhitespaceOnly, kWrong };
  Result result = Result::kAccepted;
  std::optional<Difference> difference;
  /// From an external checker.
  std::string message;
};

// Both work in constant memory.
Comparison compare_exact(const Content& expected, const Content& actual);
/// Throws JudgeError if numbers are compared and the answer itself holds nan.
Comparison compare_tokens(const TokenRules& rules, const Content& expected, const Content& actual);

}  // namespace prejudge
