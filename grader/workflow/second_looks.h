#pragma once

#include "grader/results/outcome.h"
#include "grader/workflow/suite.h"

namespace prejudge {

/// Warns of what passing tests can hide: an answer that is right by luck of what lay in memory, and undefined
/// behaviour where no answer was checked. With --sanitize, every test runs under the sanitizers.
void look_again_at_accepted(Session& session, Suite& suite, const Build& build, unsigned jobs,
                            Outcome& outcome);

}  // namespace prejudge
