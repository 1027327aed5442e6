// The editor extension cph keeps the tests of A.cpp as JSON, in .cph/.A.cpp_HASH.prob.
#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

struct CphProblem {
  std::optional<fs::path> file;
  /// Copies, which `keeper` keeps on disk.
  std::vector<TestFile> tests;
  TemporaryFolder keeper;
  /// With the reason, if the file gave no tests.
  Strings left_out;
  bool has_other_problems = false;

  std::optional<Duration> time_limit;
  std::optional<uint64_t> memory_limit;
  Site site = Site::kNone;
  /// It gets the input and the output, as a testlib checker does.
  std::optional<fs::path> checker;
};

/// Empty if cph has nothing for this solution.
CphProblem read_cph_problem(const fs::path& solution);

}  // namespace prejudge
