// The parts of a terminal's report that follow the verdict.
#pragma once

#include "grader/report/style.h"
#include "grader/results/record.h"

namespace prejudge {

/// Symbols for whitespace get in the way unless it could be the difference.
bool whitespace_matters(const Difference& difference);

// What a run read and wrote, for a terminal.

std::string counterexample_text(const Record& record, const Evidence& found, const Palette& palette);
/// Empty without a difference.
std::string difference_text(const Evidence& run, const Palette& palette);
std::string side_by_side(const Evidence& run, const Palette& palette);
/// The ends of the transcript and of stderr, in about so many `lines`.
std::string side_streams(const Evidence& run, size_t lines, const Palette& palette);

// The suspects and the fix, for a terminal.

std::string suspects_text(const Record& record, const Palette& palette);
std::string fix_text(const Record& record, const Palette& palette);

}  // namespace prejudge
