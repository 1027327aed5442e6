#pragma once

#include "grader/workflow/outcome.h"

namespace prejudge {

/// Judges the cases of an input for their answers. If together they break a limit, they are run in
/// smaller pieces: only a single case can be TLE, MLE or OLE. Adds its runs to `tally`.
/// After `deadline` it starts no further piece.
std::optional<Failure> judge_untimed(Referee& referee, Program& solution, const Challenge& challenge,
                                     TestOutcome& tally,
                                     std::optional<Clock::time_point> deadline = std::nullopt);

std::optional<Failure> judge_timed(Referee& referee, Program& solution, const Challenge& challenge,
                                   TestOutcome& tally);

}  // namespace prejudge
