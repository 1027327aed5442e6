// The one place that turns facts into a verdict.
#pragma once

#include "common/diagnostic.h"
#include "grader/check/external.h"
#include "grader/exec/inherited_limits.h"
#include "grader/judge/verdict.h"

namespace prejudge {

/// Of a checker's words.
inline constexpr size_t kLongestReason = 500;

struct Judgement {
  Verdict verdict = Verdict::kAC;
  /// In words, for any verdict but AC.
  std::string reason;
  std::optional<Difference> difference;
  RunResult run;
  std::string transcript;
  /// See Comparison.
  std::optional<Difference> beyond_whitespace;
  /// What the run itself shows of why it failed, beyond the reason.
  std::optional<Diagnostic> cause;
  /// From a checker or an interactor, whatever the verdict.
  Award award;
  std::string feedback;
  /// False where there was nothing to hold the output against, so that AC means only "within the limits".
  bool checked = false;
  /// The reference does not repeat its answer on this input, so the run counts for nothing.
  bool is_discarded = false;
  /// The interactor wrote a result for a checker, and the problem has none.
  bool left_output_unread = false;
  /// Whether the run had the machine to itself, so that a time-out needs no repeat.
  bool was_alone = false;
  /// Of an accepted output: the first line that UVa would reject for its spacing.
  std::optional<uint64_t> misspaced_line;
};

/// The verdict that a run earns whatever it printed: RF, MLE, TLE, OLE or RE, in that order, so that a
/// limit wins over the signal that it caused. AC means that the output is yet to be compared.
Judgement judge_run(RunResult run, const RunLimits& limits, const Language& language);

/// Throws JudgeError if one of the shell's limits, which the problem does not have, may be why a run failed.
void rule_out_inherited_limits(const Judgement& judgement, const RunLimits& limits,
                               const InheritedLimits& inherited);

/// Completes an AC from judge_run.
void judge_output(const Comparison& comparison, const Language& language, Judgement& judgement);

/// Whoever ended first is to blame. Throws JudgeError if that is the interactor's own failure.
Judgement judge_interaction(const Interaction& interaction, const RunLimits& limits, const Language& language,
                            const std::string& interactor);

}  // namespace prejudge
