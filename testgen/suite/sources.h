// The cases of each kind of group, by index.
#pragma once

#include "testgen/suite/groups.h"

namespace prejudge {

/// The source refers to `format` and `group`, and each thread needs its own copy.
/// `per_input` cases will share an input, and so its sums and its size.
CaseSource make_source(const Format& format, const TestGroup& group, uint64_t seed, uint64_t per_input);

/// One for each group that is a family.
std::vector<CaseSource> family_sources(const Format& format, const std::vector<TestGroup>& groups,
                                       uint64_t seed, uint64_t per_input = 1);

/// For a maximal or lopsided group of a format with sizes: its case of that index in the same shape, and with
/// no size above the cap.
std::optional<Case> scale_down(const Format& format, const TestGroup& group, uint64_t seed, uint64_t index,
                               uint64_t size_cap);

}  // namespace prejudge
