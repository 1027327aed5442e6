#include "grader/exec/launcher/seccomp.h"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/utsname.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <vector>

#include "grader/exec/launcher/bpf.h"
#include "grader/exec/protocol.h"

namespace prejudge::launcher {
namespace {

#if defined(__x86_64__)
constexpr uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
#error "the system call filter knows x86-64 and AArch64 only"
#endif

/// Calls numbered from here on are newer than this list, and answer ENOSYS as an older kernel would.
constexpr uint32_t kFirstUnknownCall = 451;

constexpr WatchedCall kForeignCall{CallKind::kForbidden, "a 32-bit system call"};

uint64_t key = 0;

struct Watched {
  uint32_t number;
  WatchedCall call;
};

#define WATCH(kind, name)   \
  Watched {                 \
    SYS_##name, {           \
      CallKind::kind, #name \
    }                       \
  }
const std::vector<Watched> kWatched{
#ifdef SYS_fork
    WATCH(kSpawn, fork),
    WATCH(kSpawn, vfork),
    WATCH(kTimer, alarm),
#endif
    WATCH(kSpawn, clone),
    WATCH(kTimer, setitimer),
    WATCH(kTimer, timer_create),
    WATCH(kExit, exit_group),
    WATCH(kAllocate, mmap),
    WATCH(kAllocate, mremap),
    WATCH(kSignal, kill),
    WATCH(kSignal, tkill),
    WATCH(kSignal, tgkill),
    WATCH(kSignal, rt_sigqueueinfo),
    WATCH(kSignal, rt_tgsigqueueinfo),
    WATCH(kForbidden, ptrace),
    WATCH(kForbidden, process_vm_readv),
    WATCH(kForbidden, process_vm_writev),
    WATCH(kForbidden, mount),
    WATCH(kForbidden, umount2),
    WATCH(kForbidden, pivot_root),
    WATCH(kForbidden, chroot),
    WATCH(kForbidden, unshare),
    WATCH(kForbidden, setns),
    WATCH(kForbidden, bpf),
    WATCH(kForbidden, reboot),
    WATCH(kForbidden, kexec_load),
    WATCH(kForbidden, init_module),
    WATCH(kForbidden, finit_module),
    WATCH(kForbidden, delete_module),
    WATCH(kForbidden, swapon),
    WATCH(kForbidden, swapoff),
    WATCH(kForbidden, open_by_handle_at),
};
#undef WATCH

/// Runtimes try these and do without. They would hide memory, outlive the run, or get round the filter
/// (which cannot read clone3's flags).
const std::vector<uint32_t> kAbsent{
    SYS_clone3,          SYS_io_uring_setup,
    SYS_memfd_create,    SYS_shmget,
    SYS_shmat,           SYS_shmctl,
    SYS_semget,          SYS_semop,
    SYS_semtimedop,      SYS_semctl,
    SYS_msgget,          SYS_msgsnd,
    SYS_msgrcv,          SYS_msgctl,
    SYS_mq_open,         SYS_mq_unlink,
    SYS_keyctl,          SYS_add_key,
    SYS_request_key,     SYS_userfaultfd,
    SYS_perf_event_open, SYS_pidfd_send_signal,
    SYS_pidfd_getfd,     SYS_process_madvise,
    SYS_seccomp,         SYS_syslog,
    SYS_fanotify_init,   SYS_inotify_add_watch,
    SYS_fsopen,          SYS_open_tree,
    SYS_mount_setattr,
#ifdef SYS_memfd_secret
    SYS_memfd_secret,
#endif
};

/// The C library and the JVM open sockets on their own account, so this is a refusal and no verdict.
const std::vector<uint32_t> kDenied{SYS_socket,       SYS_truncate,    SYS_setpriority, SYS_ioprio_set,
                                    SYS_setxattr,     SYS_lsetxattr,   SYS_fsetxattr,   SYS_removexattr,
                                    SYS_lremovexattr, SYS_fremovexattr};

/// Landlock does not guard a file's mode, owner and times. Linkers set them, so these succeed and do nothing.
const std::vector<uint32_t> kIgnored{
#ifdef SYS_chmod
    SYS_chmod,  SYS_chown,    SYS_lchown, SYS_utime,    SYS_utimes,    SYS_futimesat,
#endif
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
};

/// Allowed when the first argument is 0, which names the caller.
const std::vector<uint32_t> kOnSelfOnly{SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler,
                                        SYS_sched_setparam, SYS_sched_setattr};

using namespace bpf;

/// Hands a call to the launcher.
Code ask_listener(const Watched& watched) {
  const Code notify = answer(SECCOMP_RET_USER_NOTIF);
  if (watched.call.kind != CallKind::kAllocate) return notify;
  const size_t size = watched.number == SYS_mmap ? 1 : 2;
  return load_high(size) + when(BPF_JGT, 0, notify) + load_low(size) +
         when(BPF_JGE, protocol::kLargeAllocation, notify) + answer(SECCOMP_RET_ALLOW);
}

/// What can be decided about a call from its arguments alone.
Code decide_alone(const Watched& watched, bool may_fork) {
  const Code allow = answer(SECCOMP_RET_ALLOW);
  const Code end = answer(SECCOMP_RET_KILL_PROCESS);
  if (watched.call.kind == CallKind::kForbidden) return end;
  if (watched.call.kind != CallKind::kSpawn) return allow;
  const Code new_process = may_fork ? allow : end;
  if (watched.number != SYS_clone) return new_process;
  return load_low(0) + when(BPF_JSET, kNewNamespace, end) + when(BPF_JSET, CLONE_THREAD, allow) + new_process;
}

enum class Listener { kWith, kWithout };

Code build_filter(Listener listener, bool may_fork) {
  const Code allow = answer(SECCOMP_RET_ALLOW);
  const auto decide = [&](const Watched& watched) {
    return listener == Listener::kWith ? ask_listener(watched) : decide_alone(watched, may_fork);
  };
  const auto allow_with_key = [&](size_t argument) {
    return load_low(argument) +
           when(BPF_JEQ, static_cast<uint32_t>(key),
                load_high(argument) + when(BPF_JEQ, static_cast<uint32_t>(key >> 32), allow));
  };

  Code native = when(BPF_JGE, kFirstUnknownCall, fail_with(ENOSYS));
  const auto rule = [&](uint32_t number, const Code& body) {
    native = std::move(native) + when(BPF_JEQ, number, body);
  };
  for (const Watched& watched : kWatched)
    rule(watched.number, allow_with_key(watched.number == SYS_clone ? 2 : 5) + decide(watched));
  for (const uint32_t number : kAbsent) rule(number, fail_with(ENOSYS));
  for (const uint32_t number : kDenied) rule(number, fail_with(EACCES));
  for (const uint32_t number : kIgnored) rule(number, allow_with_key(5) + fail_with(0));
  for (const uint32_t number : kOnSelfOnly)
    rule(number, load_low(0) + when(BPF_JEQ, 0, allow) + fail_with(EPERM));
  // A descriptor's owner is sent signals, and a datagram pair can write to any named socket.
  const Code deny = fail_with(EPERM);
  rule(SYS_fcntl, load_low(1) + when(BPF_JEQ, F_SETOWN, deny) + when(BPF_JEQ, F_SETOWN_EX, deny) + allow);
  rule(SYS_ioctl, load_low(1) + when(BPF_JEQ, FIOSETOWN, deny) + when(BPF_JEQ, SIOCSPGRP, deny) + allow);
  rule(SYS_socketpair, load_low(1) + when(BPF_JSET, SOCK_DGRAM, deny) + allow);
  // The launcher must be able to read a program's /proc files, and the program must die with it.
  const Code only_to_be_killed = load_low(1) + when(BPF_JEQ, SIGKILL, allow) + deny;
  rule(SYS_prctl, load_low(0) + when(BPF_JEQ, PR_SET_DUMPABLE, deny) +
                      when(BPF_JEQ, PR_SET_PDEATHSIG, only_to_be_killed) +
                      when(BPF_JEQ, PR_SET_SECCOMP, deny) + allow);

  const Code skip_if_native{BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, kArchitecture, 1, 0)};
  return load(offsetof(seccomp_data, arch)) + skip_if_native + decide({0, kForeignCall}) +
         load(offsetof(seccomp_data, nr)) + native + allow;
}

int install(Code code, unsigned flags) {
  const sock_fprog program{static_cast<unsigned short>(code.size()), code.data()};
  // Without SPEC_ALLOW, kernels before 5.16 slow a filtered program down with Spectre mitigations.
  return static_cast<int>(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program));
}

/// Before Linux 5.5 a listener can refuse a call, but cannot let it go ahead. There is no safe way to ask.
bool listener_can_allow() {
  utsname system{};
  if (uname(&system) != 0) return true;
  char* rest = nullptr;
  const long major = std::strtol(system.release, &rest, 10);
  const long minor = std::strtol(rest + 1, nullptr, 10);
  return major > 5 || (major == 5 && minor >= 5);
}

/// Invalid, with errno set, if refused. EBUSY says that a container, or WSL, has a listener of its own.
Fd install_with_listener(bool may_fork) {
  if (!listener_can_allow()) {
    errno = EOPNOTSUPP;
    return {};
  }
  // From Linux 5.19: no signal interrupts a call that the launcher has taken up.
  constexpr unsigned kWaitKillable = 1U << 5;
  const Code code = build_filter(Listener::kWith, may_fork);
  Fd listener(install(code, SECCOMP_FILTER_FLAG_NEW_LISTENER | kWaitKillable));
  if (!listener && errno == EINVAL) listener = Fd(install(code, SECCOMP_FILTER_FLAG_NEW_LISTENER));
  // From Linux 6.6: hand over on one processor, which is several times quicker.
  if (listener) ioctl(listener.get(), SECCOMP_IOW(4, uint64_t), 1);
  return listener;
}

}  // namespace

Filter install_filter(bool may_fork) {
  if (getrandom(&key, sizeof key, 0) != sizeof key) return {.refusal = errno};
  key &= 0x7FFF'FFFF'FFFF'F000;  // It must also be a valid offset for mmap.
  if (Fd listener = install_with_listener(may_fork)) return {.listener = std::move(listener)};
  const int listener_refusal = errno;
  if (install(build_filter(Listener::kWithout, may_fork), 0) != 0) return {.refusal = errno};
  return {.listener_refusal = listener_refusal};
}

bool is_watched(int number) {
  return std::ranges::any_of(
      kWatched, [&](const Watched& watched) { return watched.number == static_cast<uint32_t>(number); });
}

WatchedCall identify_call(int number, uint32_t architecture) {
  for (const Watched& watched : kWatched) {
    if (architecture == kArchitecture && watched.number == static_cast<uint32_t>(number)) return watched.call;
  }
  return kForeignCall;
}

uint64_t filter_key() {
  return key;
}

long own_call(long number, long first, long second, long third, long fourth, long fifth) {
  return syscall(number, first, second, third, fourth, fifth, key);
}

void own_exit(int status) {
  for (;;) own_call(SYS_exit_group, status);
}

}  // namespace prejudge::launcher
