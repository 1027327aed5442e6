#pragma once

#include "common/diagnostic.h"
#include "grader/fix/observed_runs.h"
#include "grader/fix/traits.h"

namespace prejudge {

/// Searches for a failure that lacks the trait: near the failing cases, and among fresh ones of every size
/// and magnitude. The cause, if several hundred such cases pass within `time`.
std::optional<Diagnostic> confirm_trait(Session& session, Program& solution, const CommonTrait& trait,
                                        const ObservedRuns& runs, unsigned jobs, Duration time);

}  // namespace prejudge
