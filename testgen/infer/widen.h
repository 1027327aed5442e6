// What lies beyond a guess: a few samples keep many rules by accident.
#pragma once

#include "testgen/infer/guess.h"

namespace prejudge {

/// What the programs' sources spell out.
struct Mentions {
  Values numbers;
  /// Their string and character literals, without the quotes.
  Strings texts;
};

struct WiderGuess {
  Format format;
  /// Whether it goes as far as the mentions. The others rest on the examples alone.
  bool follows_sources = false;
};

/// Formats with the layout and the names of guess_format()'s, each wider than the last and likelier to allow
/// illegal inputs. All keep what gives an input its structure: counts, indices, permutations and graphs.
std::vector<WiderGuess> widen_guess(const std::vector<Example>& examples, const Mentions& mentions);

/// The guess with the same layout and names, less the rules that `input` breaks, and with ranges that just
/// reach its values. Nothing if the input does not have that layout.
std::optional<Format> guess_admitting(const std::vector<Example>& examples, const Content& input);

/// In words, each rule of `guess` that `input` breaks. `wider` has the same layout and names, and allows it.
Strings rules_broken(const Format& guess, const Format& wider, const Content& input);

}  // namespace prejudge
