#include "grader/exec/launcher_link.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

#include "common/cancel.h"
#include "common/files.h"
#include "common/text.h"
#include "grader/exec/inherited_limits.h"
#include "grader/exec/start_process.h"

namespace prejudge {
namespace {

constexpr uint64_t kScratchBytes = 64 * kMiB;
constexpr uint64_t kWorkFolderBytes = kGiB;
constexpr Duration kLauncherPatience = 60s;

/// Not all of /usr: problems, answers and checkouts live in /usr/share and /usr/src too.
const Strings kSystemPaths{
    "/usr/bin",       "/usr/lib",         "/usr/lib64",         "/usr/libexec", "/usr/include",
    "/usr/local/bin", "/usr/local/lib",   "/usr/local/include", "/bin",         "/lib",
    "/lib64",         "/etc/ld.so.cache", "/etc/alternatives"};

Strings environment_for(const SandboxPolicy& policy, bool contained, const fs::path& scratch) {
  Strings environment = policy.environment;
  if (!policy.trusted) {
    // A variable that the policy has set comes first, and so wins.
    for (const char* setting : {"PATH=/usr/local/bin:/usr/bin:/bin", "LC_ALL=C.UTF-8"})
      environment.emplace_back(setting);
    environment.push_back("TMPDIR=" + scratch.string());
    // Without the sandbox, a shim may look for its settings in the real home.
    if (contained || getenv("HOME") == nullptr) environment.push_back("HOME=" + scratch.string());
  }
  for (char** inherited = environ; !contained && *inherited != nullptr; ++inherited)
    environment.emplace_back(*inherited);
  std::set<std::string> seen;
  std::erase_if(environment, [&](const std::string& setting) {
    return !seen.insert(setting.substr(0, setting.find('='))).second;
  });
  return environment;
}

std::string describe_setup_failure(const protocol::Reply& reply, const RunRequest& request) {
  const std::string error = error_text(reply.setup_error);
  if (!reply.failed_to_execute) return fmt::format("cannot {}: {}", reply.detail.data(), error);
  const bool denied = reply.setup_error == EACCES;
  return fmt::format("cannot execute {}: {}{}", request.command[0], error,
                     denied ? " (is its file system mounted noexec? $TMPDIR can name another)" : "");
}

}  // namespace

LauncherLink::LauncherLink(Workspace& workspace, const SandboxPolicy& policy)
    : workspace_(workspace),
      trusted_(policy.trusted),
      folder_(workspace.make_folder()),
      packet_(sizeof(protocol::Reply) + 3 * protocol::kKeptBytes) {
  const bool contained = !policy.trusted && workspace.containment() != Containment::kOff;
  // The folder serves as the mount point of the root, or without namespaces as the scratch folder.
  const fs::path scratch = policy.work_folder.value_or(*folder_);
  Strings command{installation_folder() / "libexec/prejudge/launcher",
                  contained ? "1" : "0",
                  policy.may_fork ? "1" : "0",
                  policy.work_folder ? "1" : "0",
                  std::to_string(policy.work_folder ? kWorkFolderBytes : kScratchBytes),
                  *folder_,
                  scratch};
  command.insert(command.end(), kSystemPaths.begin(), kSystemPaths.end());
  command.insert(command.end(), policy.readable.begin(), policy.readable.end());

  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw_system_error("make a socket pair");
  socket_ = Fd(ends[0]);
  const Fd far_end(ends[1]);
  process_ = start_process(command, environment_for(policy, contained, scratch), far_end.get());
}

LauncherLink::~LauncherLink() {
  shutdown(socket_.get(), SHUT_WR);
  if (running_) {
    // The program must be dead before its folders go. The launcher hangs up once it is.
    pollfd hangup{socket_.get(), 0, 0};
    int ready = 0;
    while ((ready = poll(&hangup, 1, 5000)) < 0 && errno == EINTR) {
    }
    if (ready == 0) kill(process_, SIGKILL);
  }
  workspace_.reap_later(process_);
}

std::string_view LauncherLink::receive(Duration patience) {
  if (!wait_readable(socket_.get(), patience)) throw LauncherLost("the launcher stopped answering");
  const ssize_t size = recv(socket_.get(), packet_.data(), packet_.size(), 0);
  if (size <= 0) throw LauncherLost("the launcher died");
  return {packet_.data(), static_cast<size_t>(size)};
}

void LauncherLink::send_request(const RunRequest& request, int input, int output) {
  const RunLimits& limits = request.limits;
  // Under a lower limit from the shell the program runs all the same. grader/judge sees whether that
  // mattered.
  static const InheritedLimits inherited = InheritedLimits::of_this_process();
  const protocol::Request header{
      .cpu_us = limits.cpu.count(),
      .wall_us = limits.wall.count(),
      .memory_bytes = limits.memory,
      .stack_bytes = std::min(limits.stack, inherited.stack),
      .output_bytes = std::min(limits.output + 1, std::max<uint64_t>(inherited.file_size, 1)) - 1,
      .inspect_crash = request.inspect_crash,
      .fixed_addresses = request.fixed_addresses,
      .report_closed_output = request.on_output_closed != nullptr};
  std::string packet(reinterpret_cast<const char*>(&header), sizeof header);
  const auto add = [&](const std::string& word) { packet.append(word).push_back('\0'); };
  add(join(request.collect, "/"));
  add(request.command[0]);
  add(request.invoked_as.empty() ? request.command[0] : request.invoked_as);
  std::for_each(request.command.begin() + 1, request.command.end(), add);
  std::vector<int> files{input, output};
  files.insert(files.end(), request.extra_files.begin(), request.extra_files.end());
  if (packet.size() > protocol::kMaxRequestBytes || files.size() > protocol::kMaxFiles) {
    throw JudgeError("the command is too long to run: " + request.command[0]);
  }

  alignas(cmsghdr) std::array<char, CMSG_SPACE(protocol::kMaxFiles * sizeof(int))> control{};
  const size_t file_bytes = files.size() * sizeof(int);
  iovec data{packet.data(), packet.size()};
  msghdr message{nullptr, 0, &data, 1, control.data(), CMSG_SPACE(file_bytes), 0};
  cmsghdr* rights = CMSG_FIRSTHDR(&message);
  rights->cmsg_len = CMSG_LEN(file_bytes);
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(rights), files.data(), file_bytes);
  if (sendmsg(socket_.get(), &message, MSG_NOSIGNAL) < 0)
    throw LauncherLost("the launcher died: " + error_text());
}

RunResult LauncherLink::run(const RunRequest& request, int input, int output) {
  running_ = true;
  if (!std::exchange(greeted_, true)) {
    protocol::Hello hello;
    std::memcpy(&hello, receive(kLauncherPatience).data(), sizeof hello);
    if (!trusted_) workspace_.record(hello);
  }
  send_request(request, input, output);
  const Duration patience = std::min<Duration>(kLauncherPatience + 25 * request.limits.wall, 500h);
  std::string_view packet;
  protocol::Reply reply;
  for (;;) {
    packet = receive(patience);
    std::memcpy(&reply, packet.data(), sizeof reply);
    if (!reply.output_closed) break;
    request.on_output_closed();
  }
  running_ = false;
  spent_ = reply.spent;
  if (reply.setup_error != 0) throw JudgeError(describe_setup_failure(reply, request));
  if (reply.killed_from_outside && !InheritedLimits::of_this_process().ends_run_at(Duration(reply.cpu_us)))
    throw LauncherLost("something outside the judge killed the program; is the machine out of memory?");
  if (reply.stop == protocol::Stop::kStarved)
    throw LauncherLost("the machine is too busy to give the program a processor");

  RunResult result;
  result.exit_status = WIFEXITED(reply.wait_status) ? WEXITSTATUS(reply.wait_status) : 0;
  result.signal = WIFSIGNALED(reply.wait_status) ? WTERMSIG(reply.wait_status) : 0;
  result.stop = reply.stop;
  result.restricted_call = reply.detail.data();
  result.allocation_refused = reply.allocation_refused;
  result.stack_overflow = reply.stack_overflow;
  result.may_have_spawned = reply.may_have_spawned;
  result.cpu = Duration(reply.cpu_us);
  result.wall = Duration(reply.wall_us);
  result.memory = reply.memory_bytes;
  result.output_size = reply.output_bytes;
  result.stderr_text = packet.substr(sizeof reply, reply.stderr_size);
  result.collected = packet.substr(sizeof reply + reply.stderr_size);
  return result;
}

}  // namespace prejudge
