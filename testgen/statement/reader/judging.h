#pragma once

#include "testgen/statement/reader/claims.h"

namespace prejudge::statement {

/// What a statement says of how a solution is judged.
struct Judging {
  std::optional<Duration> time_limit;
  std::optional<uint64_t> memory_limit;
  std::optional<double> tolerance;
  bool is_tolerance_absolute = false;
  bool ignores_case = false;
  /// The sentence that allows more than one answer, if there is one.
  std::optional<std::string> many_answers;
  bool is_interactive = false;
  bool is_from_codeforces = false;
  std::set<const Phrase*> phrases_used;
};

Judging find_judging(const Document& document, const TokenisedSentences& sentences);

}  // namespace prejudge::statement
