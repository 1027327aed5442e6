#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// Covers all that a verdict depends on but the solution and the machine: the spec, its files, the limits and
/// the settings. It names no path, so it is the same on every machine. Results folders store it.
std::string fingerprint(const Session& session);
/// The same of the problem's files alone.
std::string fingerprint_of_problem(const Session& session);

/// Covers this machine's compilers and runtimes for the problem's own programs.
std::string identify_problem_tools(Session& session);

}  // namespace prejudge
