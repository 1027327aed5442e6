// The failing input of a solution's last rejection.
#pragma once

#include "grader/workflow/session.h"

namespace prejudge {

/// Writes NAME.fail.in into the current folder, and remembers the input for this problem and this
/// solution's path. Returns the file's name; empty if it could not be written.
std::string save_failure(Session& session, const fs::path& solution, const Challenge& challenge);

/// Validated and answered afresh. Nothing if there is none, or if it is no longer legal.
std::optional<Challenge> recall_failure(Session& session, const fs::path& solution);

}  // namespace prejudge
