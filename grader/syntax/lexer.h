#pragma once

#include "grader/syntax/tokens.h"

namespace prejudge::syntax {

struct Lexed {
  std::vector<Token> code;
  /// Each from its `#` on.
  std::vector<std::vector<Token>> directives;
};

/// The tokens point into `source`, and their brackets are not yet paired.
Lexed lex(std::string_view source, Grammar grammar);

}  // namespace prejudge::syntax
