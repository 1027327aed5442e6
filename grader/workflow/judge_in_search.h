#pragma once

#include "grader/judge/session.h"
#include "grader/workflow/judge_input.h"

namespace prejudge {

/// As judge_in_pieces, for an input that the session's scout has made. A warm run may pass it, but only fresh
/// processes fail it, and only they give `tally` a time and a memory.
std::optional<Failure> judge_in_search(Session& session, Program& solution, const TestCase& test_case,
                                       TestOutcome& tally, Pacing pacing);

}  // namespace prejudge
