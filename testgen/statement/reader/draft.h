#pragma once

#include "testgen/statement/reader/rules.h"

namespace prejudge::statement {

struct Draft {
  /// A spec's `input` entry, with each bound's sentence beside it.
  std::string yaml;
  /// What the rules left open and the samples have filled, such as "the greatest n".
  Strings guessed;
  /// Whether that is more than the characters of a string.
  bool lacks_bounds = false;
  /// The rules that stand under `require`.
  std::vector<const Rule*> conditions;
};

/// Throws UsageError where a spec cannot say it, or where no sample can fill a gap.
Draft write_draft(const Fit& fit, const std::vector<ValueType>& types, const std::vector<const Rule*>& rules,
                  const std::vector<Sentence>& sentences);

}  // namespace prejudge::statement
