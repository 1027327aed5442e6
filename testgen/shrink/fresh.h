// Candidates that owe nothing to the failing case. Failures are rarely monotonic, so the smallest
// may be far from any path that leads down from a large one.
#pragma once

#include "testgen/groups.h"

namespace prejudge {

/// About `count` of the format's smallest cases, simplest first.
std::vector<Case> smallest_cases(const Format& format, size_t count);

/// For a flat format: the edge cases, the spec's families and a random sample, those that are simpler
/// than `bound`, simplest first.
CaseSource notable_cases(const Format& format, const std::vector<TestGroup>& groups, const Case& bound);

}  // namespace prejudge
