// Checkers and interactors, in the testlib and the Kattis convention.
#pragma once

#include "grader/check/points.h"
#include "grader/exec/dialogue.h"
#include "grader/toolchain/program.h"

namespace prejudge {

/// Where a Kattis validator says what is wrong.
inline constexpr const char* kMessageFile = "judgemessage.txt";

/// The limits of a problem's own programs.
RunLimits helper_limits(const Limits& limits);
/// The same for its checker and its interactor, whose limits a package may state.
RunLimits checker_limits(const Limits& limits);

/// How a run ended, as in "was stopped after 10 s" or "exited with status 3", with its feedback and the end
/// of its stderr.
std::string describe_helper_failure(const RunResult& run);

/// Throws CheckerFailed if the checker gives no decision.
Comparison run_checker(Program& checker, Helper::Convention convention, const Checker& rules,
                       const Limits& limits, const Content& input, const Content& answer,
                       const Content& output, Start start);

/// The decision of a checker that makes the same one whatever it is given as the answer. Throws CheckerFailed
/// if it fails in the same way whatever that is. Any other is undecided, with the words of a failure.
Comparison run_checker_without_answer(Program& checker, Helper::Convention convention, const Checker& rules,
                                      const Limits& limits, const Content& input, const Content& output,
                                      Start start);

struct Interaction {
  Dialogue dialogue;
  /// Absent if the interactor failed to give one.
  std::optional<Comparison> comparison;
  /// What a testlib interactor wrote to its output file, for a checker.
  Content output;
};

struct Guest {
  Program& program;
  RunRequest request;
  /// For both sides.
  Start start = Start::kCold;
};

/// A run that inspects a crash also keeps a transcript.
Interaction run_interactor(Program& interactor, Helper::Convention convention, const Checker& rules,
                           const Limits& limits, const Content& input, const Content& answer,
                           const Guest& solution);

}  // namespace prejudge
