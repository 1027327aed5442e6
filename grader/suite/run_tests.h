#pragma once

#include "grader/judge/session.h"
#include "grader/judge/test_outcome.h"
#include "grader/suite/suite.h"

namespace prejudge {

/// Runs the tests that the verdict and the score need. The results do not depend on the number of jobs.
TestResults run_tests(const Session& session, Suite& suite, Program& solution);

enum class Until { kFirstFailure, kLastTest };

/// Runs the tests in order, with no regard to subtasks.
TestResults run_in_suite_order(const Session& session, Suite& suite, Program& solution, Until until);

// The failing input of a solution's last rejection.

/// Names in the current folder. One is empty if its file was not written.
struct SavedInputs {
  std::string smallest;
  std::string original;
};

/// Writes NAME.fail.in, and remembers the input for this problem and this solution's path. `sure` is the
/// failure that rests on no guess. If that is not the `smallest`, it is saved too, and is the one remembered.
SavedInputs save_failure(const Session& session, const fs::path& solution, const Failure& smallest,
                         const Failure& sure);

/// Validates, answers and judges the remembered input afresh. What the cache holds must never blame a
/// solution or the judge, so a run that is no evidence either way is not added.
void replay_last_failure(const Session& session, const Build& build, TestResults& results);

}  // namespace prejudge
