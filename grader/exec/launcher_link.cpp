#include "grader/exec/launcher_link.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

#include "common/cancel.h"
#include "common/files.h"
#include "grader/exec/inherited_limits.h"
#include "grader/exec/send_files.h"

namespace prejudge {
namespace {

using protocol::Task;

constexpr uint64_t kScratchBytes = 64 * kMiB;
constexpr uint64_t kWorkFolderBytes = kGiB;
constexpr Duration kLauncherTimeout = 60s;

/// A search cancels many runs that are nearly over. To stop one would cost the whole server.
constexpr auto kWarmRunGrace = 20ms;
constexpr auto kServerStartGrace = 300ms;
/// Copies share their server's addresses and hash seeds. So it is replaced, at a hundredth of the time.
constexpr int kStartsInLifetime = 100;
constexpr Duration kLongestLifetime = 20s;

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

Strings server_settings(const RunRequest& request) {
  const auto fixed_end = request.command.end() - static_cast<ptrdiff_t>(request.warm->arguments);
  Strings settings(request.command.begin(), fixed_end);
  for (const uint64_t number : {uint64_t{request.warm->arguments}, request.limits.stack,
                                request.limits.output, request.limits.memory})
    settings.push_back(std::to_string(number));
  return settings;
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
  extend(command, kSystemPaths);
  extend(command, policy.readable);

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

std::string_view LauncherLink::receive(Duration timeout, std::chrono::milliseconds grace) {
  pollfd arrival{socket_.get(), POLLIN, 0};
  const bool has_arrived = grace > 0ms && poll(&arrival, 1, static_cast<int>(grace.count())) > 0;
  if (!has_arrived && !wait_readable(socket_.get(), timeout))
    throw LauncherLost("the launcher stopped answering");
  const ssize_t size = recv(socket_.get(), packet_.data(), packet_.size(), 0);
  if (size <= 0) throw LauncherLost("the launcher died");
  return {packet_.data(), static_cast<size_t>(size)};
}

void LauncherLink::send_request(Task task, const RunRequest& request, int input, int output) {
  const RunLimits& limits = request.limits;
  // Under a lower limit from the shell the program runs all the same. grader/judge sees whether that
  // mattered.
  static const InheritedLimits inherited = InheritedLimits::of_this_process();
  const protocol::Request header{
      .task = task,
      .cpu_us = limits.cpu.count(),
      .wall_us = limits.wall.count(),
      .memory_bytes = limits.memory,
      .stack_bytes = std::min(limits.stack, inherited.stack),
      .output_bytes = std::min(limits.output + 1, std::max<uint64_t>(inherited.file_size, 1)) - 1,
      .inspect_crash = request.inspect_crash,
      .fixed_addresses = request.fixed_addresses,
      .report_closed_output = request.on_output_closed != nullptr,
      .merge_stderr = request.merges_stderr};
  std::string packet(reinterpret_cast<const char*>(&header), sizeof header);
  const auto add = [&](const std::string& word) { packet.append(word).push_back('\0'); };
  add(join(request.collect, "/"));
  add(join(request.links, "/"));
  add(request.command[0]);
  add(request.invoked_as.empty() ? request.command[0] : request.invoked_as);
  const size_t arguments = task == Task::kRunWarm ? request.warm->arguments : request.command.size() - 1;
  for (const std::string& word : std::span(request.command).last(arguments)) add(word);
  std::vector<int> files{input, output};
  extend(files, request.extra_files);
  if (packet.size() > protocol::kMaxRequestBytes || files.size() > protocol::kMaxFiles)
    throw JudgeError("the command is too long to run: " + request.command[0]);
  if (!send_files(socket_.get(), {packet.data(), packet.size()}, files))
    throw LauncherLost("the launcher died: " + error_text());
}

LauncherLink::Answer LauncherLink::ask(Task task, const RunRequest& request, int input, int output) {
  running_ = true;
  const auto grace = task == Task::kRun ? 0ms : task == Task::kRunWarm ? kWarmRunGrace : kServerStartGrace;
  if (!std::exchange(greeted_, true)) {
    protocol::Hello hello;
    std::memcpy(&hello, receive(kLauncherTimeout, grace).data(), sizeof hello);
    if (!trusted_) workspace_.record(hello);
  }
  send_request(task, request, input, output);
  const Duration timeout = std::min<Duration>(kLauncherTimeout + 25 * request.limits.wall, 500h);
  for (Answer answer;; request.on_output_closed()) {
    const std::string_view packet = receive(timeout, grace);
    std::memcpy(&answer.reply, packet.data(), sizeof answer.reply);
    if (answer.reply.output_closed) continue;
    answer.rest = packet.substr(sizeof answer.reply);
    running_ = false;
    spent_ = answer.reply.spent;
    if (!answer.reply.has_server) server_.reset();
    return answer;
  }
}

void LauncherLink::start_server(const RunRequest& request) {
  RunRequest start{
      .command = request.command,
      .limits = RunLimits::of(request.warm->timeout, request.limits.memory, request.limits.output),
      .invoked_as = request.invoked_as};
  start.limits.stack = request.limits.stack;
  // It gets as many files as any run can have, so that it opens none of its own under their numbers.
  const Fd nothing = Content().to_memory_file();
  const Fd output = make_memory_file();
  start.extra_files.assign(protocol::kMaxFiles - 2, nothing.get());
  const protocol::Reply reply = ask(Task::kStartServer, start, nothing.get(), output.get()).reply;
  // What it has printed or written by now would be missing from each run.
  if (!reply.has_server || reply.spent || reply.output_bytes > 0)
    throw JudgeError("the program does not start warm");
  const Duration fair_life =
      reply.server_is_shared ? kLongestLifetime : kStartsInLifetime * Duration(reply.wall_us);
  server_ = {server_settings(request), Clock::now() + std::min(fair_life, kLongestLifetime)};
}

LauncherLink::Answer LauncherLink::ask_warm(const RunRequest& request, int input, int output) {
  throw_if_cancelled();
  if (server_ && Clock::now() < server_->retires_at && server_->settings == server_settings(request)) {
    const Answer answer = ask(Task::kRunWarm, request, input, output);
    if (!answer.reply.server_failed) return answer;
    // It may have begun on the run's files, so the caller must make them anew.
    throw LauncherLost("the warm server died");
  }
  start_server(request);
  const Answer answer = ask(Task::kRunWarm, request, input, output);
  if (answer.reply.server_failed) throw JudgeError("the warm server makes no runs");
  return answer;
}

RunResult LauncherLink::run(const RunRequest& request, int input, int output) {
  const auto [reply, rest] =
      request.warm ? ask_warm(request, input, output) : ask(Task::kRun, request, input, output);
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
  result.was_warm = request.warm.has_value();
  result.used_up_server = request.warm && (spent_ || !server_);
  result.stderr_text = rest.substr(0, reply.stderr_size);
  for (const std::string& file : split(rest.substr(reply.stderr_size), '\0')) {
    const size_t slash = file.find('/');
    if (slash != std::string::npos) result.collected[file.substr(0, slash)] = file.substr(slash + 1);
  }
  return result;
}

}  // namespace prejudge
