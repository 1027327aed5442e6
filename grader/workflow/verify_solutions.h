#pragma once

#include "grader/workflow/suite.h"
#include "grader/workflow/verify.h"

namespace prejudge {

/// Judges each filed solution, and holds it to what its problem expects of it.
void check_solutions(Session& session, Suite& suite, Verification& result);

}  // namespace prejudge
