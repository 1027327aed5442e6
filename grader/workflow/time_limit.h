// The time limit of a package that states none.
#pragma once

#include "grader/workflow/assess.h"

namespace prejudge {

/// The problem with the limit that the format prescribes: the least multiple of its resolution that leaves
/// its margin to the slowest submission that must be in time. Nothing if none of them can be timed.
std::optional<Problem> with_inferred_time_limit(Session& session);
/// The same, whatever the cache knows of an earlier timing.
std::optional<Problem> with_time_limit_measured(Session& session);

/// Whether an inferred limit could change an outcome that was reached under an assumed one.
bool rests_on_assumed_time(const Problem& problem, const Outcome& outcome);

bool has_time_out(const Outcome& outcome);
/// Among the tests that a glob matches, or all.
Duration slowest_timed_test(const Outcome& outcome, const std::string& scope = "");

}  // namespace prejudge
