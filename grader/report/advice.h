// The suspects and the fix, for a terminal.
#pragma once

#include "grader/report/style.h"
#include "grader/results/outcome.h"

namespace prejudge {

std::string suspects_text(const Outcome& outcome, const Palette& palette);
std::string fix_text(const Outcome& outcome, const Palette& palette);

}  // namespace prejudge
