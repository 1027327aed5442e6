#pragma once

#include "common/fd.h"
#include "grader/exec/launcher/policy.h"

namespace prejudge::launcher {

/// Rules that allow what the policy names and nothing else. Invalid, with errno set, where the kernel
/// has no Landlock.
Fd make_landlock_rules(const Policy& policy);

/// Puts the calling process under them for good.
bool apply_landlock_rules(int rules);

}  // namespace prejudge::launcher
