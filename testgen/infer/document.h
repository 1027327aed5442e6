#pragma once

#include "testgen/expression/range.h"

namespace prejudge::infer {

struct TextLine {
  /// Never empty.
  std::vector<std::string_view> words;
  bool follows_blank = false;
  /// How many lines in a row, from this one on, have as many words.
  size_t alike = 1;
};

/// An example input as lines of words. It points into the text that it was made from.
struct Document {
  static Document of(std::string_view text);

  std::vector<TextLine> lines;
  /// How many lines its answer has, not counting blank ones, if it has an answer.
  std::optional<uint64_t> answer_lines;
};

/// A plain whole number that fits 64 bits.
std::optional<Value> as_integer(std::string_view word);
bool starts_like_number(std::string_view word);

}  // namespace prejudge::infer
