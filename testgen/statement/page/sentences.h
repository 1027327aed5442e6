#pragma once

#include "testgen/statement/page/document.h"
#include "testgen/statement/page/page.h"

namespace prejudge::statement {

/// Whether a line of plain text goes on with the paragraph before it: lines may be wrapped, and MathJax ends
/// one after each formula.
bool runs_on(std::string_view paragraph, const Passage& line, Section section);

Strings split_sentences(std::string_view paragraph);

}  // namespace prejudge::statement
