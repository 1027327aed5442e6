// Reports for a terminal. Users' text is escaped on its way in.
#pragma once

#include "grader/report/style.h"
#include "grader/workflow/doctor.h"
#include "grader/workflow/run.h"

namespace prejudge {

/// The tests and the verdict, and then all that follows them. outcome_text() is both.
std::string verdict_text(const Outcome& outcome, const Palette& palette);
std::string findings_text(const Outcome& outcome, const Palette& palette);
std::string outcome_text(const Outcome& outcome, const Palette& palette);
std::string single_run_text(const SingleRun& result, const Palette& palette);
std::string checks_text(const std::vector<Check>& checks, const Palette& palette);
std::string verification_text(const Verification& result, const Palette& palette);

}  // namespace prejudge
