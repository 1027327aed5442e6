// The failing input of a solution's last rejection.
#pragma once

#include "grader/workflow/assess.h"
#include "grader/workflow/judge_input.h"

namespace prejudge {

/// Writes NAME.fail.in into the current folder, and remembers the input for this problem and this
/// solution's path. `original` is given where shrinking rested on a guess. It is then saved too, and is the
/// one remembered. The files that could be written are named in `found`.
void save_failure(Session& session, const fs::path& solution, Counterexample& found, const Failure* original);

/// The remembered input, validated, answered and judged afresh. Nothing if there is none, or if its run is no
/// evidence either way: what the cache holds must never blame a solution, or the judge.
std::optional<Failure> replay_last_failure(Session& session, const fs::path& solution, Program& program,
                                           TimeOut time_out);

}  // namespace prejudge
