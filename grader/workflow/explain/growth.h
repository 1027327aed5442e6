#pragma once

#include "grader/workflow/session.h"

namespace prejudge {

/// Times the solution on single cases of growing size, and says how fast the time grows.
void measure_growth(Session& session, Program& solution, Outcome& outcome);

}  // namespace prejudge
