// The one place that turns facts into a verdict.
#pragma once

#include "grader/check/external.h"
#include "grader/judge/verdict.h"

namespace prejudge {

struct Judgement {
  Verdict verdict = Verdict::kAC;
  /// In words, for any verdict but AC.
  std::string reason;
  std::optional<Difference> difference;
  RunResult run;
  std::string transcript;
};

/// The verdict that a run earns whatever it printed: RF, MLE, TLE, OLE or RE, in that order, so that a
/// limit wins over the signal that it caused. AC means that the output is yet to be compared.
Judgement judge_run(RunResult run, const RunLimits& limits, const Language& language);

/// Completes an AC from judge_run.
void judge_output(const Comparison& comparison, const Language& language, Judgement& judgement);

/// Whoever ended first is to blame. Throws JudgeError if that is the interactor's own failure.
Judgement judge_interaction(const Interaction& interaction, const RunLimits& limits, const Language& language,
                            const std::string& interactor);

}  // namespace prejudge
