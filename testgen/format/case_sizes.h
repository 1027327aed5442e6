#pragma once

#include "testgen/format/format.h"

namespace prejudge {

/// The sizes of a case, without its bulk.
struct CaseSizes {
  /// False if these sizes rule one another out.
  bool is_possible = true;
  /// About how many the case would hold.
  Wide values = 0;
  /// By slot.
  Environment sizes;
};

/// By slot: the most that a size may be. A cap gives way to the size's own minimum. Empty for none.
using Caps = Values;
inline constexpr Value kNoCap = kUnbounded;

/// Takes each size, in reading order, as great as its cap and the earlier ones allow. `sharing` cases share
/// each sum's bound. It costs the same whatever the sizes are.
CaseSizes case_sizes(const Format& format, const Caps& caps, uint64_t sharing);

/// `range` up to a cap.
inline Range under_cap(Range range, const Caps& caps, size_t slot) {
  return caps.empty() ? range : range.within(range.low, std::max(range.low, caps[slot]));
}

}  // namespace prejudge
