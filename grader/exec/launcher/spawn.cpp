#include "grader/exec/launcher/spawn.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "grader/exec/launcher/policy.h"
#include "grader/exec/launcher/seccomp.h"

namespace prejudge::launcher {
namespace {

/// A server's time adds up over its runs. The grader replaces it long before this.
constexpr uint64_t kServerSeconds = 120;

struct Child {
  const Job& job;
  int stderr_fd;
  int landlock_rules;
  Spawned result;
};

bool set_limit(int resource, uint64_t value) {
  const rlimit limit{value, value};
  return setrlimit(resource, &limit) == 0;
}

/// Under a lower hard limit that the grader inherited, takes that one.
bool set_limit_or_ceiling(int resource, uint64_t value) {
  rlimit ceiling{};
  return set_limit(resource, value) ||
         (getrlimit(resource, &ceiling) == 0 && set_limit(resource, ceiling.rlim_max));
}

/// Many solutions raise this limit for themselves, so the hard one stays. The limit on memory still holds.
bool set_stack_limit(uint64_t value) {
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0) return false;
  limit.rlim_cur = value;
  return setrlimit(RLIMIT_STACK, &limit) == 0;
}

bool place_descriptors(const Child& child) {
  const std::vector<Fd>& files = child.job.files;
  const int errors = child.job.request.merge_stderr ? files[1].get() : child.stderr_fd;
  // The launcher holds every low descriptor open, so no source is also a target.
  bool placed = dup2(files[0].get(), 0) == 0 && dup2(files[1].get(), 1) == 1 && dup2(errors, 2) == 2;
  for (size_t i = 2; i < files.size(); ++i)
    placed = placed && dup2(files[i].get(), static_cast<int>(i) + 1) >= 0;
  return placed;
}

/// Runs in the launcher's memory until exec. Returns only on failure, with the step's name.
const char* become_program(Child& child) {
  const protocol::Request& request = child.job.request;
  if (setpgid(0, 0) != 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return "detach the program";
  if (!place_descriptors(child)) return "connect the program's files";
  if (!set_stack_limit(request.stack_bytes)) return "set the stack limit";
  if (!set_limit(RLIMIT_FSIZE, request.output_bytes + 1)) return "set the output limit";
  personality(request.fixed_addresses ? unsigned{ADDR_NO_RANDOMIZE} : unsigned{PER_LINUX});
  // The launcher enforces the CPU limit; this one is for when the launcher has died.
  const bool is_server = request.task == protocol::Task::kStartServer;
  const uint64_t seconds = is_server ? kServerSeconds : static_cast<uint64_t>(request.cpu_us) / 1'000'000 + 3;
  if (!set_limit_or_ceiling(RLIMIT_CPU, seconds)) return "set the CPU limit";
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (request.inspect_crash) own_call(SYS_ptrace, PTRACE_TRACEME);
  if (child.landlock_rules >= 0 && !apply_landlock_rules(child.landlock_rules)) return "apply Landlock";
  execve(child.job.executable, child.job.command.data(), environ);
  child.result.failed_to_execute = true;
  return "execute";
}

int child_main(void* argument) {
  auto& child = *static_cast<Child*>(argument);
  child.result.failed_step = become_program(child);
  child.result.error = errno;
  own_exit(127);
}

}  // namespace

Spawned spawn(const Job& job, int stderr_fd, int landlock_rules) {
  alignas(16) static std::array<char, 65536> stack;
  Child child{job, stderr_fd, landlock_rules, {}};
  const pid_t process =
      clone(child_main, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &child, filter_key());
  if (process < 0) return {-1, errno, "start a process"};
  child.result.process = process;
  return child.result;
}

}  // namespace prejudge::launcher
