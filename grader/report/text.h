// Reports for a terminal. Users' text is escaped on its way in.
#pragma once

#include "grader/report/style.h"
#include "grader/workflow/doctor.h"
#include "grader/workflow/run.h"

namespace prejudge {

std::string outcome_text(const Outcome& outcome, const Palette& palette);
std::string single_run_text(const SingleRun& result, const Palette& palette);
std::string checks_text(const std::vector<Check>& checks, const Palette& palette);
std::string verification_text(const Verification& result, const Palette& palette);

}  // namespace prejudge
