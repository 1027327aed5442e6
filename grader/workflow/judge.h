#pragma once

#include "grader/workflow/suite.h"

namespace prejudge {

/// Builds a solution, runs the suite on `jobs` threads, and investigates the first failure. The
/// outcome does not depend on `jobs`.
Outcome judge_solution(Session& session, Suite& suite, const fs::path& solution, unsigned jobs);

/// The same for one solution alone, whose tests are made while it compiles.
Outcome judge_solution(Session& session, const fs::path& solution);

void note_tests_left_out(const Problem& problem, Caveats& caveats);
void note_tests_in_no_subtask(Suite& suite, Caveats& caveats);

}  // namespace prejudge
