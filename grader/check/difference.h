#pragma once

#include "common/content.h"

namespace prejudge {

/// The first lines that differ, each with its newline if it has one. A long line is cut to the part
/// around the difference. A side is empty where the text has ended.
struct Difference {
  /// The first words that differ, counted from the start of the text.
  struct Words {
    uint64_t number = 0;
    std::string expected;
    std::string actual;
  };

  /// In the output.
  uint64_t line = 1;
  std::string expected;
  std::string actual;
  /// In the answer. It is another line where the checker ignores how the words are laid out.
  uint64_t expected_line = 1;
  /// Given where the two lines do not hold the same stretch of words, and so do not show the difference.
  std::optional<Words> words;
};

struct ShownLine {
  uint64_t number;
  std::string text;
};

/// The line that holds the byte at `offset`, or that the text ends in. Empty after a final newline.
ShownLine line_at(const Content& content, uint64_t offset);

Difference difference_between(ShownLine expected, ShownLine actual);

/// A line of the answer beside the matching line of the output. A side is absent outside its text.
struct LinePair {
  /// In the output.
  uint64_t line = 0;
  std::optional<std::string> expected;
  std::optional<std::string> actual;
};

/// The differing lines with up to two on either side, each without its newline and cut to its start.
std::vector<LinePair> lines_around(const Difference& difference, const Content& expected,
                                   const Content& actual);

}  // namespace prejudge
