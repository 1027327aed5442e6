#pragma once

#include "grader/workflow/assess.h"

namespace prejudge {

struct Check {
  enum class State {
    kPassed,
    kFailed,
    kSkipped,
    /// The problem has nothing of the kind, and needs none.
    kNotNeeded,
  };
  State state;
  std::string subject;
  std::string detail;
};

uint64_t count_checks(const std::vector<Check>& checks, Check::State state);

struct Verification {
  std::vector<Check> checks;
  /// One for each skipped check, among others.
  Caveats caveats;

  uint64_t failures() const { return count_checks(checks, Check::State::kFailed); }
  bool is_verified() const { return failures() == 0 && !caveats.leave_gaps(); }
};

/// Checks a problem itself: its inputs validate, its reference agrees with its answers, each filed
/// solution gets its verdict and score, and the time limit separates the accepted from the slow.
Verification verify_problem(Session& session);

}  // namespace prejudge
