#pragma once

#include "grader/judge/session.h"
#include "grader/judge/test_outcome.h"

namespace prejudge {

// The time limit of a package that states none. The format prescribes the least multiple of its resolution
// that leaves its margin to the slowest submission that must be in time.

enum class Measuring { kRemembered, kFresh };

/// The session under that limit. It is `session` itself where the limit is stated, or nothing can be timed.
Session with_inferred_time_limit(const Session& session, Measuring timing = Measuring::kRemembered);

/// Timing the submissions takes long, so a contestant's solution is first judged under an assumed limit. This
/// is the session in which to judge it again, if the inferred limit could change its `results`.
std::optional<Session> retime(const Session& session, const TestResults& results);

/// Among the tests that a glob matches, or all.
Duration slowest_timed_test(const std::vector<TestOutcome>& tests, const std::string& scope = "");

}  // namespace prejudge
