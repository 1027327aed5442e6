// Answers that are printed with a fixed number of decimals, where right programs round a tie differently.
#pragma once

#include "common/base.h"

namespace prejudge {

/// Whether some decimal number of the output is that of the answer, but for one in its last place or the sign
/// of a zero. Only then can a tie matter.
bool differs_by_rounding(std::string_view answer, std::string_view output);

/// The answer, with each tie rounded as the output rounds it. `precise` is the answer with more decimals, and
/// a number in it is a tie if it is within `margin` of one. Throws JudgeError if the two do not correspond.
std::string round_ties_as_in(std::string_view output, std::string_view answer, std::string_view precise,
                             double margin);

}  // namespace prejudge
