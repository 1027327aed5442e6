#pragma once

#include <string>

#include "grader/exec/launcher/policy.h"
#include "grader/exec/launcher/server.h"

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

/// Runs a program to its end or its limit, leaves no process behind but a server, and returns the Reply
/// packet. Ends the launcher if the grader goes away meanwhile.
std::string supervise(const Guards& guards, Server& server, Job& job);

/// Returns once the grader has something to say. A server that breaks its limits meanwhile is ended.
void mind_resting_server(const Guards& guards, Server& server);

/// Ends and reaps all that is below the launcher.
void end_server(const Guards& guards, Server& server);

}  // namespace prejudge::launcher
