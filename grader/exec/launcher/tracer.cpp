#include "grader/exec/launcher/tracer.h"

#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/user.h>
#include <sys/wait.h>

#include <csignal>
#include <utility>

#include "grader/exec/launcher/seccomp.h"

namespace prejudge::launcher {
namespace {

constexpr long kOptions = PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC;

uint64_t stack_pointer(pid_t thread) {
  __ptrace_syscall_info info{};
  own_call(SYS_ptrace, PTRACE_GET_SYSCALL_INFO, thread, sizeof info, reinterpret_cast<long>(&info));
  return info.stack_pointer;
}

/// On AArch64 the kernel has settled on EINTR before the tracer is asked, so there this does nothing.
void restart_watched_call([[maybe_unused]] pid_t thread) {
#ifdef __x86_64__
  // The kernel's own results: restart unless the handler says otherwise, and restart whatever it says.
  constexpr long kRestartIfAllowed = -512;
  constexpr long kRestartAlways = -513;
  user_regs_struct registers{};
  const auto address = reinterpret_cast<long>(&registers);
  if (own_call(SYS_ptrace, PTRACE_GETREGS, thread, 0, address) != 0) return;
  if (static_cast<long>(registers.rax) != kRestartIfAllowed) return;
  if (!is_watched(static_cast<int>(registers.orig_rax))) return;
  registers.rax = static_cast<uint64_t>(kRestartAlways);
  own_call(SYS_ptrace, PTRACE_SETREGS, thread, 0, address);
#endif
}

}  // namespace

void Tracer::follow(pid_t thread) {
  if (!active_ && !is_server_) active_ = own_call(SYS_ptrace, PTRACE_SEIZE, thread, 0, kOptions) == 0;
}

/// The stack has overflowed if, at the fault, its pointer is about a whole stack below where it began.
void Tracer::note_segmentation_fault(pid_t program) {
  const uint64_t pointer = stack_pointer(program);
  if (pointer == 0 || pointer >= stack_top_) return;
  stack_overflow_ = stack_top_ - pointer + request_.stack_bytes / 64 > request_.stack_bytes;
}

void Tracer::resume(pid_t program, pid_t thread, int status) {
  const int signal = WSTOPSIG(status);
  const int event = status >> 16;
  const bool is_start = request_.inspect_crash && !std::exchange(started_, true);
  if (is_start) own_call(SYS_ptrace, PTRACE_SETOPTIONS, thread, 0, kOptions);
  if (thread == program && (is_start || event == PTRACE_EVENT_EXEC)) stack_top_ = stack_pointer(thread);

  if (event == PTRACE_EVENT_STOP && signal != SIGTRAP) {
    own_call(SYS_ptrace, PTRACE_LISTEN, thread);  // It has stopped itself, and stays stopped.
    return;
  }
  // Where tracing began before exec, each new thread or process starts with a SIGSTOP.
  const bool is_tracing_itself = is_start || event != 0 || (request_.inspect_crash && signal == SIGSTOP);
  if (is_tracing_itself) {
    own_call(SYS_ptrace, PTRACE_CONT, thread, 0, 0);
    return;
  }
  if (thread == program && signal == SIGSEGV) note_segmentation_fault(program);
  restart_watched_call(thread);
  own_call(SYS_ptrace, PTRACE_CONT, thread, 0, signal);
}

}  // namespace prejudge::launcher
