#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Sets the problem's limits and margins from a package's problem.yaml and the files beside it.
void read_package_limits(const Yaml& root, bool is_legacy, Problem& problem);

}  // namespace prejudge
