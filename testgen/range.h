#pragma once

#include "common/base.h"

namespace prejudge {

inline Wide magnitude(Wide value) {
  return value < 0 ? -value : value;
}

/// The order of simplicity: 0, 1, -1, 2, -2, ...
inline Wide simplicity_rank(int64_t value) {
  return 2 * magnitude(value) - (value > 0 ? 1 : 0);
}

/// low, low + step, ... up to high, which is itself a member unless the range is empty.
struct Range {
  int64_t low = 0;
  int64_t high = 0;
  int64_t step = 1;

  /// For `from <= to`. It always fits 64 bits, whose division is several times quicker than a Wide's.
  static uint64_t distance(int64_t from, int64_t to) {
    return static_cast<uint64_t>(to) - static_cast<uint64_t>(from);
  }

  static Range of(int64_t low, int64_t at_most, int64_t step = 1) {
    if (step == 1 || at_most < low) return {low, at_most, step};
    return {low, at_most - static_cast<int64_t>(distance(low, at_most) % step), step};
  }

  bool empty() const { return high < low; }
  Wide count() const { return empty() ? 0 : index_of(high) + 1; }
  int64_t at(Wide index) const { return static_cast<int64_t>(low + index * step); }
  Wide index_of(int64_t value) const { return step == 1 ? Wide{value} - low : (Wide{value} - low) / step; }
  bool contains(Wide value) const {
    return value >= low && value <= high &&
           (step == 1 || distance(low, static_cast<int64_t>(value)) % step == 0);
  }

  /// The greatest member that is not above `value`, or the least member. The range must not be empty.
  int64_t clamp(Wide value) const {
    return at(index_of(static_cast<int64_t>(std::clamp<Wide>(value, low, high))));
  }

  /// The member nearest zero.
  int64_t simplest() const {
    const int64_t below = clamp(0);
    const int64_t above = clamp(Wide{below} + step);
    return simplicity_rank(above) < simplicity_rank(below) ? above : below;
  }

  /// The members from `least` to `most`.
  Range within(Wide least, Wide most) const {
    if (empty() || least > high || most < low) return {1, 0, step};
    const int64_t floor = clamp(least);
    return {floor < least ? floor + step : floor, clamp(most), step};
  }
};

}  // namespace prejudge
