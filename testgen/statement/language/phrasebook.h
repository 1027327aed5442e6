// The tables in phrases/, which are built into the program.
#pragma once

#include "testgen/statement/language/pattern.h"

namespace prejudge::statement {

struct Phrase {
  /// Its file's name, without ".yaml".
  std::string table;
  Pattern says;
  /// Formulas and actions, with the labels of its captures in them.
  std::vector<Term> means;
  /// Its test: a text in which it is found, and a piece of what is then read.
  std::string example;
  std::string gives;
};

const std::vector<Phrase>& phrasebook();

struct FoundPhrase {
  const Phrase* phrase;
  Match match;
};

/// What the input is like, or how a solution is judged.
enum class Topic { kInput, kJudging };

/// Those that begin at `first`: the longest first, and of two alike the one that the tables list first.
std::vector<FoundPhrase> phrases_at(Tokens tokens, size_t first, Topic topic);

}  // namespace prejudge::statement
