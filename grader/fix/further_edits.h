// What fix tries once no single small edit has mended a source.
#pragma once

#include "grader/fix/fault_locator.h"

namespace prejudge {

/// Edits, the likeliest first, and the runs to try them on.
struct EditPlan {
  std::vector<syntax::SourceEdit> edits;
  ObservedRuns runs;
};

/// The edits that mend some failing runs and break no passing one, the best first.
std::vector<const syntax::SourceEdit*> find_partial_mends(std::span<const TriedEdit> effects);

/// `first` together with each edit that may mend a run that still fails.
EditPlan plan_second_edits(FaultLocator& locator, const syntax::SourceEdit& first);

/// Edits that add a condition, which is derived from the values in the failing and the passing runs. None
/// where so few inputs fail that a condition would only list them.
EditPlan plan_guards(FaultLocator& locator, unsigned jobs);

}  // namespace prejudge
