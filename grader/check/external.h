// Checkers and interactors, in the testlib and the Kattis convention.
#pragma once

#include "grader/check/compare.h"
#include "grader/exec/dialogue.h"
#include "grader/toolchain/program.h"

namespace prejudge {

/// The limits of a problem's own programs.
RunLimits helper_limits(const Limits& limits);

/// How a run ended, as in "was stopped after 10 s" or "exited with status 3", with the end of its stderr.
std::string describe_helper_failure(const RunResult& run);

/// Throws JudgeError if the checker fails.
Comparison run_checker(Program& checker, Helper::Convention convention, const Strings& flags,
                       const Limits& limits, const Content& input, const Content& answer,
                       const Content& output);

struct Interaction {
  Dialogue dialogue;
  /// Absent if the interactor failed to give one.
  std::optional<Comparison> comparison;
  /// What a testlib interactor wrote to its output file, for a checker.
  Content output;
};

Interaction run_interactor(Program& interactor, Helper::Convention convention, const Strings& flags,
                           const Limits& limits, const Content& input, const Content& answer,
                           const Speaker& solution, bool record);

}  // namespace prejudge
