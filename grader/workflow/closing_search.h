#pragma once

#include "grader/results/outcome.h"
#include "grader/workflow/judge_input.h"
#include "grader/workflow/suite.h"

namespace prejudge {

/// The search of a fixed size that follows a generated suite. Its runs join the outcome as one more test, and
/// a failure costs the subtasks that hold its input. Of several failures, it returns that of the first
/// subtask.
///
/// After a failed test, it runs only the inputs of subtasks that still have points.
std::optional<Failure> search_after_suite(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                          TimeOut time_out, Outcome& outcome);

}  // namespace prejudge
