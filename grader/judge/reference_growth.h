#pragma once

#include "common/content.h"
#include "testgen/format/format.h"

namespace prejudge {

/// How the time of a reference grows with the number of values in a case.
struct ReferenceGrowth {
  uint64_t size = 0;
  Duration time{};
  double exponent = 0;

  double predict_seconds(uint64_t other_size) const;
};

/// The CPU time of one run, which is stopped at the limit that is given. Nothing if it fails otherwise.
using Stopwatch = std::function<std::optional<Duration>(const Content& input, Duration limit)>;

/// Times a reference on growing cases, for well under a second. Nothing unless it is clearly worse than
/// linear.
std::optional<ReferenceGrowth> measure_reference_growth(const Format& format, const Stopwatch& stopwatch);

}  // namespace prejudge
