// The samples have the last word on every rule.
#pragma once

#include "testgen/format/format.h"
#include "testgen/statement/reader/draft.h"

namespace prejudge::statement {

struct Arbitrated {
  Draft draft;
  Format format;
  /// The sentences with a rule that a sample breaks, each with how it does.
  std::map<size_t, std::string> broken;
  /// Those with a rule that no spec can state, or that nearly no random input meets.
  std::set<size_t> unusable;
};

/// Keeps as many of the rules as the samples and a spec allow. Throws UsageError if no spec comes of it.
Arbitrated arbitrate(const Fit& fit, const Rules& rules, const Strings& samples,
                     const std::vector<Sentence>& sentences);

}  // namespace prejudge::statement
