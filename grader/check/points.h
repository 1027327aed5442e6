// The points of checkers and interactors.
#pragma once

#include "grader/check/compare.h"
#include "grader/exec/run.h"

namespace prejudge {

struct CheckerFailed : JudgeError {
  using JudgeError::JudgeError;
};

/// The files in which a Kattis validator may give them, if they count under this marking.
Strings score_files(const Marking& marking);

/// Whether a testlib program ended with quitp() or _pc().
bool has_testlib_points(const RunResult& run);

/// Of a run that found the output valid. `who` is as in "the checker check.cpp". Throws CheckerFailed.
Award read_award(Helper::Convention convention, const Marking& marking, const RunResult& run,
                 const std::string& who);

}  // namespace prejudge
