#pragma once

#include "testgen/format/restriction.h"

namespace prejudge {

/// Reads a spec's `input`. Throws UsageError.
Format read_format(const Yaml& input, const Restriction& restriction = {});

}  // namespace prejudge
