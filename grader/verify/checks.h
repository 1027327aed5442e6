#pragma once

#include "common/caveats.h"
#include "grader/suite/suite.h"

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

inline uint64_t count_checks(const std::vector<Check>& checks, Check::State state) {
  return static_cast<uint64_t>(std::ranges::count(checks, state, &Check::state));
}

struct Verification {
  std::vector<Check> checks;
  /// One for each skipped check, among others.
  Caveats caveats;

  uint64_t failures() const { return count_checks(checks, Check::State::kFailed); }
  bool is_verified() const { return failures() == 0 && !caveats.leave_gaps(); }
};

// The part of `verify` that needs no solution.

/// That the inputs are valid, and that the reference agrees with the answer files.
void check_tests(const Session& session, Suite& suite, std::vector<Check>& checks);

/// That a package's validators accept and reject what it says they must.
void check_validators(const Session& session, std::vector<Check>& checks);

/// Judges each filed solution, and holds it to what its problem expects of it.
void check_solutions(const Session& session, Suite& suite, Verification& result);

}  // namespace prejudge
