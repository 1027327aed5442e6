#pragma once

#include "common/content.h"
#include "grader/spec/problem.h"

namespace prejudge {

/// One input file, and what a solution's output on it is held against.
struct TestCase {
  Content input;
  /// Absent where the reference could not give one. Only a checker that needs none can then check the output.
  std::optional<Content> answer;
  uint64_t cases = 1;
  /// In place of the problem's.
  std::shared_ptr<const Checker> checker;
  /// Whether its cases must keep the limits together. If not, they may be run in pieces.
  bool is_timed = false;
  /// For a run whose output is of no interest.
  bool limits_only = false;
  /// Whether somebody wrote it down, so that it is legal whatever a guess says.
  bool is_given = false;
  bool is_answered_by_program = false;
  bool is_too_much_for_reference = false;
  std::optional<uint64_t> generator_seed;
  /// How a generated input was cut down, if it was.
  std::string lightened;
  /// For a generated test: a case of the same shape, under a cap on its sizes.
  using Scaler = std::function<std::optional<Case>(uint64_t size_cap)>;
  Scaler scaled_down;

  /// Of a file that has its answer.
  static TestCase of(const TestFile& file) {
    return {.input = Content::of_user_file(file.input),
            .answer = Content::of_user_file(file.answer),
            .checker = file.checker,
            .is_timed = true,
            .is_given = true};
  }
};

}  // namespace prejudge
