#pragma once

#include "grader/fix/fault_locator.h"

namespace prejudge {

/// Searches for a small edit that passes the failing inputs, the whole suite and fresh stress. Adds it to
/// `explanation`, with the suspects and the causes that showed on the way. `searching` is the session that
/// shrank the failure, which may have a guessed format where `session` has none.
void look_for_fix(Session& session, Session& searching, const FailedSolution& failed, unsigned jobs,
                  Explanation& explanation);

}  // namespace prejudge
