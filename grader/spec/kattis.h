// Kattis/ICPC problem packages: the legacy format and version 2025-09 (earlier called 2023-07).
#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Both formats keep a problem.yaml. `root` is null where there is none.
bool is_kattis_package(const Yaml& root, const fs::path& folder);

/// `problem.folder` is set. Throws UsageError, naming any feature that we do not support.
void read_kattis_package(const Yaml& root, Problem& problem);

}  // namespace prejudge
