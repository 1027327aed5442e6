#pragma once

#include "grader/fix/fault_locator.h"

namespace prejudge {

/// Adds the lines that stand out, and the causes that show on the way, within 2 s.
void name_suspects(Session& session, const FailedSolution& failed, unsigned jobs, Explanation& explanation);

}  // namespace prejudge
