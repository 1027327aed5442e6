#pragma once

#include "common/base.h"

namespace prejudge {

/// Part `index` of `count`, from 1.
struct Shard {
  uint64_t index = 1;
  uint64_t count = 1;

  /// "I/N". Throws UsageError.
  static Shard parse(std::string_view text);

  /// Its consecutive share of `total` positions.
  std::pair<Wide, Wide> span(Wide total) const {
    return {total * (index - 1) / count, total * index / count};
  }
  /// Its share of a list, dealt in turn.
  bool holds(uint64_t position) const { return position % count == index - 1; }
};

}  // namespace prejudge
