#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// How a package says what its submissions must get.
enum class SubmissionRules {
  /// By the verdict of the whole.
  kLegacy,
  /// By the verdicts of all tests, as version 2025-09 and its submissions.yaml do.
  kEveryTest,
};

/// Fills in the problem's solutions.
void read_package_submissions(SubmissionRules rules, Problem& problem);

}  // namespace prejudge
