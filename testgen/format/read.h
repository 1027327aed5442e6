#pragma once

#include "testgen/format/narrowing.h"

namespace prejudge {

/// Reads a spec's `input`. Throws UsageError.
Format read_format(const Yaml& input, const Narrowing& narrowing = {});

}  // namespace prejudge
