// Runs under the sanitizers.
#pragma once

#include "grader/workflow/suite.h"

namespace prejudge {

/// Null for a language without sanitizers, or where they are not installed.
std::shared_ptr<Program> build_with_sanitizers(Session& session, const Build& build,
                                               const fs::path& solution);

/// Adds the first sanitizer finding on the failing input, or else the uncaught exception, with its line.
void add_crash_cause(Session& session, const Build& build, Program* sanitized, const Failure& failure,
                     Outcome& outcome);

/// Runs every test, and every sweep's core, under the sanitizers, and adds the first finding as a warning.
void sanitize_suite(Session& session, Suite& suite, const Build& build, unsigned jobs, Outcome& outcome);
/// The same for one input.
void sanitize_input(Session& session, const Challenge& challenge, const Build& build, Outcome& outcome);

}  // namespace prejudge
