// Causes that only further runs can establish.
#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Swapped fields or a constant offset, if `failures` and the failures on further inputs are many, and all
/// agree.
std::optional<Diagnostic> survey_numbers(Session& session, Program& solution,
                                         const std::vector<Failure>& failures);

/// That the last case of a failing input passes alone, and so do those before it.
std::optional<Diagnostic> try_cases_apart(Session& session, Program& solution, const TestCase& failing);

}  // namespace prejudge
