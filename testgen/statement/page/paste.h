// Undoes what copying from a browser does to formulas.
#pragma once

#include "testgen/statement/page/page.h"

namespace prejudge::statement {

/// KaTeX puts each exponent and index on a line of its own, and may spell the formula out before that.
std::string join_broken_formulas(const std::string& text);

/// MathJax and KaTeX repeat each formula two or three times. The copy in TeX is kept, if there is one.
void drop_repeated_formulas(Page& page);

/// Whether the text shows no exponent or index, so that 10^5 would stand in it as 105.
bool is_flattened(const Page& page);

/// 105 becomes 10^5, and a1 and ai become a_1 and a_i. Adds each number that it changes to `powers`.
std::string restore_scripts(std::string_view text, Strings& powers);

}  // namespace prejudge::statement
