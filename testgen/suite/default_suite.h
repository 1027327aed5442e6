#pragma once

#include "testgen/suite/groups.h"

namespace prejudge {

/// The suite of a spec that has no `tests`, small cases first.
std::vector<TestGroup> default_groups(const Format& format);

/// What such a spec gets from its own generator.
TestGroup default_generated_group();

}  // namespace prejudge
