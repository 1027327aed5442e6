#include "grader/fix/advice.h"
#include "grader/workflow/workflows.h"

namespace prejudge {

Record fix(const Session& session, const fs::path& solution) {
  Judged judged = judge_solution(session, session.request_for(solution));
  if (judged.failed) {
    look_for_fix(*judged.failed);
    if (session.options.applies_fix) apply_fix(*judged.failed);
  }
  return std::move(judged).explained();
}

}  // namespace prejudge
