// Polygon packages, which keep a problem.xml.
#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

bool is_polygon_package(const fs::path& folder);

/// `problem.folder` is set. Throws UsageError, naming any feature that we do not support.
void read_polygon_package(Problem& problem);

/// Throws UsageError for a package that has only the commands that make its tests.
void require_generated_tests(const Problem& problem);

}  // namespace prejudge
