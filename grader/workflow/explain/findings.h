// Causes that a sanitizer or a runtime reports.
#pragma once

#include "grader/workflow/suite.h"

namespace prejudge {

/// Null for a language without sanitizers, or where they are not installed.
std::shared_ptr<Program> build_with_sanitizers(Session& session, const Build& build,
                                               const fs::path& solution);

/// The first sanitizer finding on the failing input, or else the uncaught exception, with its line.
std::vector<Diagnostic> find_causes(Session& session, const Build& build, Program* sanitized,
                                    const Failure& failure);

/// Runs every test, and every sweep's core, under the sanitizers, and adds the first finding as a warning.
void sanitize_suite(Session& session, Suite& suite, const Build& build, unsigned jobs, Outcome& outcome);

}  // namespace prejudge
