#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// The problem that a solution's own folder holds: its spec if there is one, the tests that go with the
/// solution, and the files that may be its reference and its generator. With `tests`, that folder's files
/// are the tests. It may have none. Throws UsageError.
Problem discover_problem(const fs::path& solution, const std::optional<fs::path>& tests);

/// `python3 a.py < a.in > a.out` leaves what looks like a test.
bool may_be_own_output(const TestFile& test, const fs::path& solution);

}  // namespace prejudge
