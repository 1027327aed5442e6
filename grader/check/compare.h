#pragma once

#include "grader/check/difference.h"
#include "grader/spec/problem.h"

namespace prejudge {

/// What a checker has given for a valid output. Empty where it only accepts or rejects.
struct Award {
  /// Of the test's points. With less than all of them, the output counts as wrong.
  std::optional<double> share;
  /// Where the test has no points of its own.
  std::optional<double> score;
  /// Whether nothing states that the checker's number is a share.
  bool is_share_assumed = false;

  bool is_partial() const { return share && *share < 1; }
  bool operator==(const Award&) const = default;
};

struct Comparison {
  /// kUndecided is from a checker that needs the answer, where there is none.
  enum class Result { kAccepted, kWhitespaceOnly, kWrong, kUndecided };
  Result result = Result::kAccepted;
  std::optional<Difference> difference;
  /// Where `difference` is one of whitespace alone: the first that is more than that, if there is one.
  std::optional<Difference> beyond_whitespace;
  /// From an external checker.
  std::string message;
  Award award;

  bool rejects() const { return result == Result::kWhitespaceOnly || result == Result::kWrong; }
  /// The one to name where there is room for only one.
  const std::optional<Difference>& main_difference() const {
    return beyond_whitespace ? beyond_whitespace : difference;
  }
};

// Both work in constant memory.
Comparison compare_exact(const Content& expected, const Content& actual);
/// Throws JudgeError if numbers are compared and the answer itself holds nan, unless that is a word.
Comparison compare_tokens(const TokenRules& rules, const Content& expected, const Content& actual);

}  // namespace prejudge
