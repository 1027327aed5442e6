#pragma once

#include "grader/explain/explanation.h"

namespace prejudge {

/// Names the `--checker` that would accept the output of each of `failures`, if they are wrong only by
/// spacing, letter case or rounding.
std::optional<Diagnostic> find_accepting_checker(const Checker& in_use, const std::vector<Failure>& failures);

}  // namespace prejudge
