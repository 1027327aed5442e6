#pragma once

#include "testgen/format/case_sizes.h"

namespace prejudge {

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

}  // namespace prejudge
