#pragma once

#include "testgen/statement/language/lexer.h"
#include "testgen/statement/language/term.h"

namespace prejudge::statement {

struct ParsedTerm {
  Term term;
  /// The lexeme after it.
  size_t end = 0;
};

/// The longest term without a comparison that begins at `first`, if one does.
std::optional<ParsedTerm> parse_term(std::span<const Lexeme> lexemes, size_t first);

}  // namespace prejudge::statement
