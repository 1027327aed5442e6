#pragma once

#include "grader/report/style.h"
#include "grader/results/record.h"

namespace prejudge {

// One solution's report, for a terminal. Users' text is escaped on its way in.

/// The tests and the verdict, and then all that follows them.
std::string verdict_text(const Record& record, const Palette& palette);
std::string findings_text(const Record& record, const Palette& palette);

/// The whole report of `run`.
std::string single_run_text(const Record& record, const Palette& palette);

std::string caveat_text(const Caveat& caveat, const Palette& palette);

}  // namespace prejudge
