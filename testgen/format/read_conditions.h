#pragma once

#include "testgen/format/scope.h"

namespace prejudge {

/// A spec's `require`, and then what a restriction adds. The format keeps them in this order.
std::vector<StatedCondition> conditions_of(const Yaml& input, const Restriction& restriction);

/// Puts each condition wherever the last of its names gets a value. Throws UsageError.
void read_conditions(const std::vector<StatedCondition>& stated, Format& format);

/// Fails for a condition that would compare every value of one long series with every value of another.
void refuse_slow_conditions(const std::vector<StatedCondition>& stated, const Format& format);

}  // namespace prejudge
