#include "grader/fix/advice.h"
#include "grader/workflow/workflows.h"

namespace prejudge {

void seek_fix(FailedSolution& failed) {
  if (!failed.judging.plan.checker.is_none) return look_for_fix(failed);
  failed.explanation.note(
      code::kNoFix, "no fix was looked for: with no answer checked, any edit that ends in time would pass");
}

Record fix(const Session& session, const fs::path& solution) {
  Judged judged = judge_solution(session, session.request_for(solution));
  if (judged.failed) {
    seek_fix(*judged.failed);
    if (session.options.applies_fix) apply_fix(*judged.failed);
  }
  return std::move(judged).explained();
}

}  // namespace prejudge
