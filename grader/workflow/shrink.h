#pragma once

#include "grader/workflow/session.h"

namespace prejudge {

/// Replaces `found` by the smallest failing input that the budget allows, judged under the full limits.
/// Leaves it as it is, with a note in `outcome`, for a solution that is merely slow or non-deterministic.
void shrink(Session& session, Program& solution, unsigned jobs, Counterexample& found, Outcome& outcome);

}  // namespace prejudge
