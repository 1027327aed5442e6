#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Writes the explanation's fix into the solution's file, which keeps its line ends, encoding and
/// permissions. Where that cannot be done, as after another save, the file stays as it is and a warning says
/// why.
void apply_fix(Session& session, const Build& build, const fs::path& solution, Explanation& explanation);

}  // namespace prejudge
