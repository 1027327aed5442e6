#pragma once

#include "grader/check/difference.h"
#include "grader/spec/problem.h"

namespace prejudge {

struct Comparison {
  enum class Result { kAccepted, kWhitespaceOnly, kWrong };
  Result result = Result::kAccepted;
  std::optional<Difference> difference;
  /// Where `difference` is one of whitespace alone: the first that is more than that, if there is one.
  std::optional<Difference> beyond_whitespace;
  /// From an external checker.
  std::string message;
};

// Both work in constant memory.
Comparison compare_exact(const Content& expected, const Content& actual);
/// Throws JudgeError if numbers are compared and the answer itself holds nan, unless that is a word.
Comparison compare_tokens(const TokenRules& rules, const Content& expected, const Content& actual);

}  // namespace prejudge
