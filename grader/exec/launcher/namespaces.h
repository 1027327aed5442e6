#pragma once

#include "grader/exec/launcher/policy.h"

namespace prejudge::launcher {

/// Continues as process 1 of new user, pid, mount, ipc, net and uts namespaces, whose root holds only
/// what the policy names, and returns 0. Where that is refused, nothing changes and it returns errno.
int enter_namespaces(const Policy& policy);

}  // namespace prejudge::launcher
