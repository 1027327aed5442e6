// The cases of each kind of group, by index.
#pragma once

#include "testgen/groups.h"

namespace prejudge {

/// The source refers to `format` and `group`, and each thread needs its own copy.
/// `per_input` cases will share an input, and so its sums and its size.
CaseSource make_source(const Format& format, const TestGroup& group, uint64_t seed, uint64_t per_input);

/// The cases of `testgen --kind`: exactly `count` legal ones if given, in an order that may repeat.
/// Throws UsageError if no input holds that many.
CaseSource make_kind_source(const Format& format, const std::vector<TestGroup>& groups, CaseKind kind,
                            std::optional<uint64_t> count, uint64_t seed);

}  // namespace prejudge
