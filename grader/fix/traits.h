#pragma once

#include "common/diagnostic.h"
#include "grader/fix/observed_runs.h"
#include "testgen/format/case.h"
#include "testgen/format/format.h"

namespace prejudge {

/// Cases that were each run alone.
struct JudgedCases {
  std::vector<Case> failing;
  std::vector<Case> passing;
  /// They failed together, so at least one of them is at fault.
  std::vector<Case> failing_together;
};

/// A simple property of a case.
struct CommonTrait {
  /// As in "when n is even".
  std::string words;
  std::function<bool(const Case&)> holds;
  /// Of the cases that were judged: those that have it, and the others, which all passed.
  size_t failing = 0;
  size_t spared = 0;
  size_t without = 0;
};

/// One that every failing case has, if many lack it and those that have it often fail. That is no claim yet:
/// see refute_trait.h.
std::optional<CommonTrait> find_common_trait(const Format& format, const JudgedCases& cases);

/// Searches for a failure that lacks the trait: near the failing cases, and among fresh ones of every size
/// and magnitude. The cause, if several hundred such cases pass within `time`.
std::optional<Diagnostic> confirm_trait(const Session& session, Program& solution, const CommonTrait& trait,
                                        const ObservedRuns& runs, Duration time);

}  // namespace prejudge
