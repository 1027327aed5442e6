#pragma once

#include "testgen/statement/language/term.h"

namespace prejudge::statement {

/// A word, a mark or a whole formula. "two" and "2" are both a word and a term.
struct Token {
  std::string word;
  std::optional<Term> term;

  bool is(Term::Kind kind) const { return term && term->is(kind); }
};
using Tokens = std::span<const Token>;

/// Without the sentence's full stop. Nothing for one that is too long to be read.
std::optional<std::vector<Token>> tokenise(std::string_view sentence);

/// The terms among some tokens, as a list.
Term terms_in(Tokens tokens);

}  // namespace prejudge::statement
