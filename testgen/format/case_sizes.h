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

/// The ways to make a case large, as caps that its sizes can all reach together. They are all different.
struct SizePlans {
  /// Each size at its greatest in turn, with the others as great as it leaves room for; and all in balance.
  /// There is at least one.
  std::vector<Caps> full;
  /// Each size at its greatest, with the others at their least.
  std::vector<Caps> lopsided;
};

/// No size passes `size_cap`, and no case `values_cap`. `sharing` cases share each sum's bound.
SizePlans plan_sizes(const Format& format, uint64_t size_cap, uint64_t values_cap, uint64_t sharing);

// How many rows a repeat has room for.

/// The vertices of a graph, given the values read before it.
Range vertices_of(const Format& format, const Graph& graph, Environment values);

/// Holds every number of rows that the rules of a repeat allow, given the values read before it.
Range possible_rows(const Format& format, const Repeat& repeat, const Environment& values);

/// `range` less the values that `variable` cannot have as the count of one of `repeats`, as far as that can
/// be told yet.
Range within_row_limits(const Format& format, const std::vector<const Repeat*>& repeats, size_t variable,
                        Range range, const Environment& values);

/// Whether two rows are the same as soon as their edges are, and must not be.
bool needs_distinct_edges(const Repeat& repeat);

}  // namespace prejudge
