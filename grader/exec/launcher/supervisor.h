#pragma once

#include <string>

#include "grader/exec/launcher/policy.h"
#include "grader/exec/launcher/spawn.h"

namespace prejudge::launcher {

/// What the launcher set up once, for all its runs. A descriptor is invalid where that was refused.
struct Guards {
  Policy policy;
  bool in_namespaces = false;
  Fd landlock_rules;
  Fd watched_calls;
  bool filter_decides_alone = false;
  /// Readable on SIGCHLD.
  Fd child_events;
};

/// Runs a program to its end or its limit, leaves no process behind, and returns the Reply packet.
/// Ends the launcher if the grader goes away meanwhile.
std::string supervise(const Guards& guards, Job& job);

}  // namespace prejudge::launcher
