#pragma once

#include <vector>

#include "common/fd.h"
#include "grader/exec/protocol.h"

namespace prejudge::launcher {

/// One request, unpacked.
struct Job {
  protocol::Request request;
  const char* collect = "";
  const char* links = "";
  const char* executable = "";
  /// Ends with a null pointer.
  std::vector<char*> command;
  std::vector<Fd> files;
};

struct Spawned {
  pid_t process = -1;
  /// Nonzero if the program never started. The child reports it through shared memory, so a failed
  /// set-up cannot be mistaken for the program's own exit.
  int error = 0;
  const char* failed_step = "";
  bool failed_to_execute = false;
};

/// `landlock_rules` is negative where there are none.
Spawned spawn(const Job& job, int stderr_fd, int landlock_rules);

}  // namespace prejudge::launcher
