#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Reads a spec's `subtasks`, and adds the tests of each one's own bounds. The problem has its format and its
/// groups already. Throws UsageError.
void read_subtasks(const Yaml& root, Problem& problem);

}  // namespace prejudge
