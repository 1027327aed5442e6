#pragma once

#include "grader/workflow/judge_input.h"
#include "grader/workflow/suite.h"

namespace prejudge {

/// Adds the tests that it runs to `outcome`, and returns the first failure in the suite's order.
std::optional<Failure> run_suite(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                 TimeOut time_out, Outcome& outcome);

/// The same subtask by subtask, for a scored problem. It also gives the outcome its grade.
std::optional<Failure> run_subtasks(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                    Outcome& outcome);

}  // namespace prejudge
