#pragma once

#include "grader/workflow/assess.h"

namespace prejudge {

/// Makes `failure` the outcome's verdict, and adds the smallest failing input and the cause. Nothing
/// that goes wrong on the way changes that verdict.
///
/// A time-out that awaits its repeat is shrunk first, so that one run can confirm both it and the small input
/// that hangs. If it does not hold, the outcome is left as it was and the result is false.
bool investigate(Session& session, const Build& build, Failure failure, unsigned jobs, Outcome& outcome);

}  // namespace prejudge
