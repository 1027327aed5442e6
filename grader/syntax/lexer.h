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

/// The source with spaces in place of its comments, for a search by pattern. Its lines stay as they are.
std::string without_comments(std::string_view source, Grammar grammar);
/// The same without its string and character literals too.
std::string without_comments_and_strings(std::string_view source, Grammar grammar);

}  // namespace prejudge::syntax
