// The launcher: a small process that starts, limits and measures programs for the grader. It is
// separate because a child inherits its parent's peak memory, and pays for copying its page tables.
//
//   launcher CONTAIN MAY_FORK KEEP_SCRATCH SCRATCH_BYTES ROOT SCRATCH READABLE...
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>

#include "grader/exec/launcher/policy.h"
#include "grader/exec/launcher/scratch.h"
#include "grader/exec/launcher/seccomp.h"
#include "grader/exec/launcher/supervisor.h"

namespace prejudge::launcher {
namespace {

constexpr int kFixedArguments = 7;

Policy read_policy(int count, char** arguments) {
  return {.contain = *arguments[1] == '1',
          .may_fork = *arguments[2] == '1',
          .root = arguments[5],
          .scratch = arguments[6],
          .keep_scratch = *arguments[3] == '1',
          .scratch_bytes = std::strtoull(arguments[4], nullptr, 10),
          .readable = {arguments + kFixedArguments, arguments + count}};
}

/// Drops what came from the grader and its shell, so that no verdict depends on it.
void forget_inheritance() {
  closefrom(protocol::kSocket + 1);
  fcntl(protocol::kSocket, F_SETFD, FD_CLOEXEC);
  // Fill the descriptors that a program's extra files will take.
  for (size_t i = 0; i < protocol::kMaxFiles; ++i) fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
  setsid();
  umask(022);
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  // 1 rather than 0: only that also stops a core_pattern pipe, such as systemd-coredump.
  const rlimit no_core{1, 1};
  if (setrlimit(RLIMIT_CORE, &no_core) != 0) setrlimit(RLIMIT_CORE, std::array<rlimit, 1>{}.data());
  const rlimit descriptors{protocol::kMaxOpenFiles, protocol::kMaxOpenFiles};
  setrlimit(RLIMIT_NOFILE, &descriptors);
}

/// With no_new_privs, exec cannot give root its capabilities back.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none.data()) == 0;
}

std::optional<protocol::Hello> set_up(Guards& guards) {
  const Policy& policy = guards.policy;
  protocol::Hello hello{{0, ECANCELED, ECANCELED, ECANCELED}};
  if (policy.contain) {
    hello.refusal[protocol::kNamespaces] = enter_namespaces(policy);
    guards.in_namespaces = hello.refusal[protocol::kNamespaces] == 0;
  }
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  sigprocmask(SIG_SETMASK, &child_signal, nullptr);
  guards.child_events = Fd(signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!guards.child_events || chdir(policy.scratch.c_str()) != 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0)
    return std::nullopt;
  if (!policy.keep_scratch) scratch::mark_unused();
  if (policy.contain) {
    guards.landlock_rules = make_landlock_rules(policy);
    hello.refusal[protocol::kLandlock] = guards.landlock_rules ? 0 : errno;
    // Not dumpable: a program cannot reach the launcher's memory or descriptors through /proc.
    if (!drop_capabilities() || prctl(PR_SET_DUMPABLE, 0) != 0) return std::nullopt;
    Filter filter = install_filter(policy.may_fork);
    guards.watched_calls = std::move(filter.listener);
    guards.filter_decides_alone = filter.listener_refusal != 0;
    hello.refusal[protocol::kSeccomp] = filter.refusal;
    hello.listener_refusal = filter.listener_refusal;
  }
  return hello;
}

/// Its strings are valid until the next call.
std::optional<Job> receive_job() {
  static std::array<char, protocol::kMaxRequestBytes> packet;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(protocol::kMaxFiles * sizeof(int))> control{};
  iovec data{packet.data(), packet.size()};
  msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
  const ssize_t size = recvmsg(protocol::kSocket, &message, MSG_CMSG_CLOEXEC);
  const cmsghdr* header = CMSG_FIRSTHDR(&message);
  if (size <= static_cast<ssize_t>(sizeof(protocol::Request)) || header == nullptr ||
      (message.msg_flags & MSG_CTRUNC) != 0) {
    return std::nullopt;
  }
  Job job;
  std::memcpy(&job.request, packet.data(), sizeof job.request);
  for (size_t at = 0; CMSG_LEN(at) < header->cmsg_len; at += sizeof(int)) {
    int fd = -1;
    std::memcpy(&fd, CMSG_DATA(header) + at, sizeof fd);
    job.files.emplace_back(fd);
  }
  char* word = packet.data() + sizeof job.request;
  job.collect = word;
  word += std::strlen(word) + 1;
  job.links = word;
  word += std::strlen(word) + 1;
  job.executable = word;
  while ((word += std::strlen(word) + 1) < packet.data() + size) job.command.push_back(word);
  job.command.push_back(nullptr);
  return job;
}

[[noreturn]] void serve(Policy policy) {
  forget_inheritance();
  Guards guards;
  guards.policy = std::move(policy);
  const std::optional<protocol::Hello> hello = set_up(guards);
  if (!hello) own_exit(1);
  send(protocol::kSocket, &*hello, sizeof *hello, MSG_NOSIGNAL);
  Server server;
  while (std::optional<Job> job = receive_job()) {
    const std::string reply = supervise(guards, server, *job);
    job.reset();  // The grader relies on these pipe ends being closed once it has the reply.
    send(protocol::kSocket, reply.data(), reply.size(), MSG_NOSIGNAL);
    mind_resting_server(guards, server);
  }
  end_server(guards, server);
  own_exit(0);
}

}  // namespace
}  // namespace prejudge::launcher

int main(int count, char** arguments) {
  if (count < prejudge::launcher::kFixedArguments) return 2;
  prejudge::launcher::serve(prejudge::launcher::read_policy(count, arguments));
}
