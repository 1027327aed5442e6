#pragma once

#include "grader/workflow/judge_input.h"
#include "grader/workflow/suite.h"

namespace prejudge {

/// Adds the tests that it runs to `outcome`, and returns the first failure in the suite's order.
std::optional<Failure> run_suite(Session& session, Suite& suite, const Build& build, unsigned jobs,
                                 TimeOut time_out, Outcome& outcome);

}  // namespace prejudge
