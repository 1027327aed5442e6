#pragma once

#include <sys/types.h>

#include <functional>

#include "grader/exec/launcher/policy.h"
#include "grader/exec/launcher/tracer.h"

namespace prejudge::launcher {

/// What a program's watched calls have shown so far.
struct CallRecord {
  /// If the program is a copy of one. It has no call to make until the run is over.
  pid_t fork_server = -1;
  /// A thread or a process.
  bool spawned = false;
  bool forked = false;
  bool signalled = false;
  bool allocation_refused = false;
  bool exiting = false;
  /// A call that ends the run. It is left unanswered.
  const char* restricted = nullptr;
};

/// Takes one call from the filter. Unless that is `server` making its copy, it returns false and allows
/// nothing.
bool allow_server_to_fork(int listener, pid_t server);

/// Takes one call from the filter, and allows it, refuses it or records it as restricted.
/// `before_exit` runs while the program waits in its final call.
void answer_watched_call(int listener, const Policy& policy, pid_t program, CallRecord& record,
                         Tracer& tracer, const std::function<void()>& before_exit);

}  // namespace prejudge::launcher
