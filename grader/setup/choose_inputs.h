#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// Settles where the plan's fresh inputs come from, and which search follows its tests. Its reference and its
/// generator must have been picked. Throws UsageError where stress would have nothing to try.
void choose_inputs(const Session& session, const fs::path& solution, JudgePlan& plan);

}  // namespace prejudge
