#pragma once

#include "grader/workflow/suite.h"

namespace prejudge {

/// The tree that a spec's subtasks make of the suite. Throws UsageError where one of them holds no test.
ScoreGroup sort_into_subtasks(const Session& session, Suite& suite);

}  // namespace prejudge
