// The launcher's two uses of ptrace.
//
// One is to tell a stack overflow from any other segmentation fault, in a run that asks for it.
//
// The other is to keep the filter invisible. A call that waits for the launcher's answer can be interrupted
// by a signal, and would then fail with EINTR, as fork, kill, mmap and exit never do outside. The tracer
// restarts it. Only a thread, a child or a timer can send such a signal, so a program is traced from the call
// that makes its first one, and most are never traced.
#pragma once

#include <sys/types.h>

#include "grader/exec/protocol.h"

namespace prejudge::launcher {

class Tracer {
 public:
  /// A server outlives the run, and so is never followed.
  Tracer(const protocol::Request& request, bool is_server)
      : request_(request), is_server_(is_server), active_(request.inspect_crash) {}

  /// Traces the program's only thread from now on, and all that it starts. Where the system refuses, it runs
  /// on.
  void follow(pid_t thread);

  /// Lets a traced thread go on from the stop that `status` reports.
  void resume(pid_t program, pid_t thread, int status);

  /// If so, the launcher hears of the ends of threads and processes that are not its children.
  bool is_active() const { return active_; }
  bool saw_stack_overflow() const { return stack_overflow_; }

 private:
  void note_segmentation_fault(pid_t program);

  const protocol::Request& request_;
  bool is_server_;
  bool active_;
  uint64_t stack_top_ = 0;
  bool started_ = false;
  bool stack_overflow_ = false;
};

}  // namespace prejudge::launcher
