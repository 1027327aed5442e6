#include "common/hash.h"
#include "grader/judge/oracle.h"

namespace prejudge {

OutputDigest OutputDigest::of(const TestCase& test_case, const RunResult& run) {
  return {test_case.answer ? digest_of(*test_case.answer) : "", run.succeeded() ? digest_of(run.output) : ""};
}

// A warm runtime has its libraries loaded and compiled, and a copy has not yet touched all of its memory.

Limits warm_limits(const Limits& limits) {
  constexpr Duration kLongestWarmRun = 250ms;
  return limits.within(std::min(limits.time / 4, kLongestWarmRun));
}

bool is_clear_pass(const Judgement& judgement, const Limits& limits) {
  const bool has_room = !judgement.run.was_warm || judgement.run.memory <= limits.memory / 2;
  return judgement.verdict == Verdict::kAC && has_room;
}

Culprit find_culprit(const OutputDigest& warm, const OutputDigest& cold, const JudgePlan& plan) {
  if (cold.output != warm.output || plan.spec.interactor) return Culprit::kSolution;
  if (cold.answer != warm.answer && plan.reference.program) return Culprit::kReference;
  return plan.checker.program ? Culprit::kChecker : Culprit::kSolution;
}

}  // namespace prejudge
