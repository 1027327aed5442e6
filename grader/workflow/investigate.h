#pragma once

#include "grader/workflow/assess.h"
#include "grader/workflow/judge_input.h"

namespace prejudge {

/// Makes `failure` the outcome's verdict, and adds the smallest failing input and the cause. Nothing
/// that goes wrong on the way changes that verdict.
///
/// A time-out that awaits its repeat is shrunk first, so that one run can confirm both it and the small input
/// that hangs. If it does not hold, the outcome is left as it was and the result is false.
bool investigate(Session& session, const Build& build, Failure failure, unsigned jobs, Outcome& outcome);

/// Calls `examine`, which may leave a time-out's repeat to investigate() and returns what that does. After
/// false it is called again, on the outcome as it was, and must repeat each time-out at once.
void examine_until_certain(const Session& session, Outcome& outcome,
                           const std::function<bool(TimeOut)>& examine);

}  // namespace prejudge
