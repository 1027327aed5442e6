// Verdicts and causes in words that a first-year student knows. None names a test or an option.
#pragma once

#include "grader/results/record.h"

namespace prejudge {

struct PlainWords {
  std::string title;
  /// What to try.
  std::string advice;
};

/// The title is a sentence on what the program did.
PlainWords plain_words(Verdict verdict, const Limits& limits);

/// Nothing for one that says no more than its verdict does.
std::optional<PlainWords> plain_words(Code cause);

/// The same for all submissions that have made one mistake, and so a heading for them.
Strings cause_labels(const Record& record);

}  // namespace prejudge
