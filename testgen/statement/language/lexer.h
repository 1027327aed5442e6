#pragma once

#include "common/base.h"

namespace prejudge::statement {

struct Lexeme {
  enum class Kind { kWord, kName, kNumber, kLiteral, kMark };

  Kind kind = Kind::kMark;
  /// A word's is in lower case.
  std::string text;
  bool follows_space = false;

  bool is_mark(std::string_view mark) const { return kind == Kind::kMark && text == mark; }
};

/// Of a sentence in plain notation. Where no $ marks the formulas, it tells names from words by their looks.
std::vector<Lexeme> lex(std::string_view sentence);

}  // namespace prejudge::statement
