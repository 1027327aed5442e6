#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Reads a problem.yaml of ours, and with `find_tests` the test files around it. `problem.folder` is set.
void read_native_spec(const Yaml& root, bool find_tests, Problem& problem);

}  // namespace prejudge
