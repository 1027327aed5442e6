#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Takes the limits that an editor's file or a statement gives. One that was stated earlier stays.
inline void fill_unstated_limits(std::optional<Duration> time, std::optional<uint64_t> memory,
                                 Limits& limits) {
  if (time && limits.time_origin != Limits::TimeOrigin::kStated) {
    limits.time = *time;
    limits.time_origin = Limits::TimeOrigin::kStated;
  }
  if (memory && !limits.memory_is_stated) {
    limits.memory = *memory;
    limits.memory_is_stated = true;
  }
}

}  // namespace prejudge
