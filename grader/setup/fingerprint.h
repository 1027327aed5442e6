#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// Covers all that a verdict depends on but the solution and the machine: the spec, its files, the limits and
/// the settings. It names no path, so it is the same on every machine. Results folders store it.
std::string fingerprint(const Session& session);
/// The same of the problem's files alone.
std::string fingerprint_of_problem(const Session& session);

/// Covers this machine's compilers and runtimes for the problem's own programs.
std::string identify_problem_tools(const Session& session);

/// The solutions that a package's time limit is inferred from, and their languages on this machine.
std::string identify_filed_solutions(const Session& session);

/// All else that a submission's result depends on, and that may differ between the shards of one run: the
/// version of prejudge, the problem's tools, and the protections.
std::string identify_conditions(const Session& session);

}  // namespace prejudge
