#include "grader/exec/launcher/calls.h"

#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>

#include "grader/exec/launcher/processes.h"
#include "grader/exec/launcher/seccomp.h"
#include "grader/exec/server/protocol.h"

namespace prejudge::launcher {
namespace {

// Each decision below is an errno to refuse the call with, or one of these.
constexpr int kAllow = 0;
constexpr int kRestrict = -1;

int decide_spawn(const seccomp_data& call, const Policy& policy, CallRecord& record) {
  const uint64_t flags = call.nr == SYS_clone ? call.args[0] : 0;
  const bool is_thread = (flags & CLONE_THREAD) != 0;
  if ((flags & kNewNamespace) != 0 || (!is_thread && !policy.may_fork)) return kRestrict;
  record.spawned = true;
  const Descendants tree = find_descendants();
  if (tree.threads.size() >= protocol::kMaxThreads) return EAGAIN;
  if (is_thread) return kAllow;
  record.forked = true;
  return tree.processes.size() >= protocol::kMaxProcesses ? EAGAIN : kAllow;
}

int decide_signal(const seccomp_data& call, pid_t program, CallRecord& record) {
  const auto target = static_cast<pid_t>(call.args[0]);
  record.signalled = true;
  // 0 is the caller's group, which is the program's own.
  if (target == 0 || target == program || target == -program) return kAllow;
  const std::vector<pid_t> own = find_descendants().threads;
  if (std::ranges::find(own, target) != own.end()) return kAllow;
  // A parent may signal a child that has just ended.
  return record.forked && target > 0 && own_call(SYS_kill, target, 0) != 0 && errno == ESRCH ? ESRCH
                                                                                             : kRestrict;
}

/// The kernel's answer to a call that goes ahead cannot be seen, so ask for the same memory first.
int decide_allocation(const seccomp_data& call, CallRecord& record) {
  const bool granted =
      call.nr == SYS_mmap
          ? can_allocate(call.args[1], static_cast<int>(call.args[2]), static_cast<int>(call.args[3]))
          : call.args[2] <= call.args[1] ||
                can_allocate(call.args[2] - call.args[1], PROT_READ | PROT_WRITE, 0);
  record.allocation_refused = record.allocation_refused || !granted;
  return granted ? kAllow : ENOMEM;
}

}  // namespace

bool allow_server_to_fork(int listener, pid_t server) {
  seccomp_notif notice{};
  if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) return false;
  const bool is_copy = identify_call(notice.data.nr, notice.data.arch).kind == CallKind::kSpawn &&
                       notice.data.nr == SYS_clone && notice.data.args[0] == protocol::kCopyFlags;
  if (!is_copy || static_cast<pid_t>(notice.pid) != server) return false;
  seccomp_notif_resp response{notice.id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  return ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &response) == 0;
}

void answer_watched_call(int listener, const Policy& policy, pid_t program, CallRecord& record,
                         Tracer& tracer, const std::function<void()>& before_exit) {
  seccomp_notif notice{};
  if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) return;
  const WatchedCall call = identify_call(notice.data.nr, notice.data.arch);
  const bool is_final =
      call.kind == CallKind::kExit && (!record.forked || static_cast<pid_t>(notice.pid) == program);
  int decision = kAllow;
  if (call.kind == CallKind::kSpawn) decision = decide_spawn(notice.data, policy, record);
  if (call.kind == CallKind::kSignal) decision = decide_signal(notice.data, program, record);
  if (call.kind == CallKind::kAllocate) decision = decide_allocation(notice.data, record);
  if (static_cast<pid_t>(notice.pid) == record.fork_server) decision = kRestrict;
  if (call.kind == CallKind::kForbidden || decision == kRestrict) {
    // The C library makes fork(), system() and popen() all with clone.
    record.restricted = notice.data.nr == SYS_clone ? "fork (clone)" : call.name;
    return;
  }
  if (call.kind == CallKind::kSpawn || call.kind == CallKind::kTimer)
    tracer.follow(static_cast<pid_t>(notice.pid));
  if (is_final) before_exit();
  seccomp_notif_resp response{notice.id, 0, -decision,
                              decision == kAllow ? uint32_t{SECCOMP_USER_NOTIF_FLAG_CONTINUE} : 0};
  // The answer fails if a signal has interrupted the call, and then the program is not exiting.
  const bool answered = ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &response) == 0;
  record.exiting = record.exiting || (is_final && answered);
}

}  // namespace prejudge::launcher
