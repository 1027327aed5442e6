#pragma once

#include "testgen/statement/page/document.h"

namespace prejudge::statement {

/// Whether a line of plain text goes on with the paragraph before it, as where lines are wrapped.
bool runs_on(std::string_view paragraph, std::string_view line, Section section);

Strings split_sentences(std::string_view paragraph);

}  // namespace prejudge::statement
