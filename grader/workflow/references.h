// Programs that may serve as the reference, though no spec says so.
#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// Why `candidate` cannot be trusted on the session's problem: it does not build, or fails one of the
/// smallest tests. A brute force that is merely too slow for a test is not blamed for it.
std::optional<std::string> fault_of_reference(Session& session, const fs::path& candidate);

/// One of the problem's accepted solutions, other than `solution`, in which no fault is found.
std::optional<fs::path> find_accepted_reference(Session& session, const fs::path& solution);

}  // namespace prejudge
