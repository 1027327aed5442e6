// What the time of a solution that is too slow grows with. `cases` are those of the input that took too long.
#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Times it on more and more of the smallest case. True, with a cause, if so many would take much of the
/// limit however small they were.
bool measure_growth_with_cases(Session& session, Program& solution, uint64_t cases, Explanation& explanation);

/// Times it on single cases of growing size, in the shape of `slow` where that is known, and says how fast
/// the time grows. Where even the largest is quick, it says that instead.
void measure_growth_with_size(Session& session, Program& solution, const TestCase& slow,
                              Explanation& explanation);

}  // namespace prejudge
