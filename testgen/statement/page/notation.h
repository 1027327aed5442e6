#pragma once

#include "common/base.h"

namespace prejudge::statement {

/// Without ligatures, wide spaces and the italic letters of formulas. A raised 5 becomes ^{5}.
std::string with_plain_letters(std::string_view text);

/// One spelling for each sign, whether it came as TeX or as Unicode: ≤ ≥ ≠ ∈ · … ⋮ Σ. What is left of TeX is
/// $, ^, _ and braces.
std::string in_plain_notation(std::string_view text);

/// The text within the braces that `text` begins with, or else its first character. Moves past it.
std::string_view take_argument(std::string_view& text);

}  // namespace prejudge::statement
