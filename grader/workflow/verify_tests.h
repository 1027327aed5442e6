// The part of `verify` that needs no solution.
#pragma once

#include "grader/workflow/suite.h"
#include "grader/workflow/verify.h"

namespace prejudge {

/// That the inputs are valid, and that the reference agrees with the answer files.
void check_tests(Session& session, Suite& suite, std::vector<Check>& checks);

/// That a package's validators accept and reject what it says they must.
void check_validators(Session& session, std::vector<Check>& checks);

}  // namespace prejudge
