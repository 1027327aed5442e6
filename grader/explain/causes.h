#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Adds every cause of `smallest` for which there is evidence, the earliest in the chain of events first.
/// `original` is the failure before shrinking. `sanitized` may be null.
void add_causes(Session& session, const Build& build, const fs::path& solution, Program* sanitized,
                const Counterexample& smallest, const Failure& original, Explanation& explanation);

}  // namespace prejudge
