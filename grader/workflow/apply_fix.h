#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Writes the explanation's fix into the solution's file, which keeps its line ends, encoding, permissions,
/// owner and links. The original is kept beside it. For a weak fix, or after another save, the file stays as
/// it is and a warning says why.
void apply_fix(Session& session, const Build& build, const fs::path& solution, Explanation& explanation);

}  // namespace prejudge
