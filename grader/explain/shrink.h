#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Replaces `found` by the smallest failing input that the budget allows, judged under the full limits.
/// Leaves it as it is, with a note in `explanation`, for a solution that is merely slow or non-deterministic.
void shrink(const Session& session, Program& solution, Counterexample& found, Explanation& explanation);

}  // namespace prejudge
