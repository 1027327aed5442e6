#pragma once

#include "grader/workflow/session.h"

namespace prejudge {

/// For an input of `cases` cases that took too long: times the solution on more and more of the smallest
/// case, or else on single cases of growing size, and says what the time grows with.
void measure_growth(Session& session, Program& solution, uint64_t cases, Outcome& outcome);

}  // namespace prejudge
