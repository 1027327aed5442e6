#pragma once

#include "common/diagnostic.h"
#include "testgen/format/case.h"
#include "testgen/format/format.h"

namespace prejudge {

/// Cases that were each run alone.
struct JudgedCases {
  std::vector<Case> failing;
  std::vector<Case> passing;
  /// They failed together, so at least one of them is at fault.
  std::vector<Case> failing_together;
};

/// A simple property that every failing case has, if many lack it and those that have it often fail.
std::optional<Diagnostic> find_common_trait(const Format& format, const JudgedCases& cases);

}  // namespace prejudge
