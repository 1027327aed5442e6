#pragma once

#include "grader/judge/session.h"
#include "grader/judge/test_outcome.h"

namespace prejudge {

/// What passes here, and may fail at the site that the solution is meant for.
std::vector<Diagnostic> find_site_warnings(const Session& session, const Build& build,
                                           const std::vector<TestOutcome>& tests);

}  // namespace prejudge
