#include "grader/exec/launcher/supervisor.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstring>

#include "grader/exec/launcher/calls.h"
#include "grader/exec/launcher/processes.h"
#include "grader/exec/launcher/scratch.h"
#include "grader/exec/launcher/seccomp.h"
#include "grader/exec/launcher/stderr_capture.h"

namespace prejudge::launcher {
namespace {

using protocol::Stop;
using protocol::Task;

constexpr int64_t kTickUs = 5000;
/// A compiler's limits are loose, and each look at it walks its processes and its folder.
constexpr int64_t kCompilerTickUs = 40'000;
/// Time spent waiting for a processor extends the wall limit, up to this many times.
constexpr int64_t kMaxWallStretch = 20;
constexpr uint64_t kDeepStack = 1 << 20;

int64_t now_us() {
  return std::chrono::duration_cast<std::chrono::microseconds>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

int64_t in_us(const timeval& time) {
  return time.tv_sec * 1'000'000 + time.tv_usec;
}

void kill_descendants(const Guards& guards) {
  if (guards.in_namespaces) {
    own_call(SYS_kill, -1, SIGKILL);  // As process 1 of the namespace: all the others in it.
    return;
  }
  for (const pid_t process : find_descendants().processes) own_call(SYS_kill, process, SIGKILL);
}

class Supervisor {
 public:
  Supervisor(const Guards& guards, Server& server, Job& job)
      : guards_(guards),
        server_(server),
        job_(job),
        limits_(job.request),
        is_server_(limits_.task == Task::kStartServer || (limits_.task == Task::kRunWarm && !server.forks())),
        tracer_(job.request, is_server_) {}

  std::string run() {
    start();
    if (reply_.setup_error == 0 && !reply_.server_failed) watch();
    if (!end_run_and_keep_server()) end_all_processes();
    while (stderr_.read_some()) {
    }
    conclude();
    scratch::remove_links(job_.links);
    const std::string collected = scratch::collect(job_.collect);
    reply_.spent = !guards_.policy.keep_scratch && !scratch::reset();
    reply_.has_server = server_.is_ready();
    reply_.server_is_shared = !server_.forks();
    reply_.stderr_size = static_cast<uint32_t>(stderr_.text().size());
    return std::string(reinterpret_cast<const char*>(&reply_), sizeof reply_) + stderr_.text() + collected;
  }

 private:
  void describe(const char* detail) { std::strncpy(reply_.detail.data(), detail, reply_.detail.size() - 1); }

  void start() {
    if (!scratch::make_links(job_.links)) {
      reply_.setup_error = errno;
      return describe("name the program's files");
    }
    const Fd stderr_end = stderr_.open();
    started_us_ = now_us();
    if (stderr_end && limits_.task == Task::kRunWarm) {
      reply_.server_failed = !start_warm(stderr_end);
      return;
    }
    Spawned spawned{-1, errno, "make a pipe"};
    if (limits_.task == Task::kStartServer) job_.files.push_back(server_.connect());
    if (stderr_end) spawned = spawn(job_, stderr_end.get(), guards_.landlock_rules.get());
    if (limits_.task == Task::kStartServer) job_.files.pop_back();
    program_ = spawned.process;
    reply_.setup_error = spawned.error;
    reply_.failed_to_execute = spawned.failed_to_execute;
    describe(spawned.failed_step);
  }

  bool start_warm(const Fd& stderr_end) {
    if (!server_.is_ready()) return false;
    if (is_server_) cpu_before_us_ = cpu_us(server_.process());
    if (!server_.send_order(job_, stderr_end.get())) return false;
    if (!is_server_) calls_.fork_server = server_.process();
    program_ = is_server_ ? server_.process() : server_.await_copy(guards_.watched_calls);
    return program_ > 0;
  }

  void watch() {
    const int64_t tick = guards_.policy.keep_scratch ? kCompilerTickUs : kTickUs;
    for (int64_t next_tick = started_us_ + tick; !ended_ && !served_ && reply_.stop == Stop::kNone;) {
      std::array<pollfd, 5> events{{{protocol::kSocket, POLLIN, 0},
                                    {guards_.watched_calls.get(), POLLIN, 0},
                                    {guards_.child_events.get(), POLLIN, 0},
                                    {stderr_.descriptor(), POLLIN, 0},
                                    {is_server_ ? server_.socket() : -1, POLLIN, 0}}};
      const timespec timeout{0, std::max<int64_t>(next_tick - now_us(), 0) * 1000};
      ppoll(events.data(), events.size(), &timeout, nullptr);
      if (events[0].revents != 0) {
        end_all_processes();
        own_exit(0);
      }
      if (events[1].revents != 0) answer_call();
      if (events[4].revents != 0 && reply_.stop == Stop::kNone) hear_server();
      if (events[2].revents != 0) reap_ready();
      if (events[3].revents != 0) stderr_.read_some();
      if (!ended_ && !served_ && !calls_.exiting && reply_.stop == Stop::kNone && now_us() >= next_tick) {
        reply_.stop = check_limits();
        if (limits_.report_closed_output) pass_on_closed_output();
      }
      if (now_us() >= next_tick) next_tick = now_us() + tick;
    }
    if (!calls_.exiting) reply_.wall_us = now_us() - started_us_;
  }

  /// It is ready, or has finished a run, or is on its way out like any other program.
  void hear_server() {
    using Kind = protocol::Notice::Kind;
    const std::optional<protocol::Notice> notice = server_.receive();
    served_ = notice.has_value();
    if (notice && limits_.task == Task::kStartServer && server_.adopt(program_, *notice, limits_, calls_))
      return;
    if (notice) {
      reply_.wait_status = W_EXITCODE(notice->value & 0xFF, 0);
      reply_.cpu_us = own_cpu_us(program_);
    }
    if (!notice || notice->kind != Kind::kFinished || !server_.is_ready()) server_.forget();
  }

  /// Of the run alone, where that takes place within a server.
  int64_t own_cpu_us(pid_t process) const {
    return cpu_us(process) - (process == program_ ? cpu_before_us_ : 0);
  }

  /// The reader sees the end of a pipe only once the launcher and the grader have let go of it too.
  void pass_on_closed_output() {
    Fd& output = job_.files[1];
    if (!output || !has_closed(program_, output.get())) return;
    output.close();
    const protocol::Reply notice{.output_closed = true};
    send(protocol::kSocket, &notice, sizeof notice, MSG_NOSIGNAL);
  }

  void answer_call() {
    answer_watched_call(guards_.watched_calls.get(), guards_.policy, program_, calls_, tracer_, [this] {
      // What follows is the kernel's clean-up, which is not the program's time.
      reply_.cpu_us = own_cpu_us(program_);
      reply_.wall_us = now_us() - started_us_;
    });
    if (calls_.restricted != nullptr) {
      reply_.stop = Stop::kRestricted;
      describe(calls_.restricted);
    }
  }

  bool may_have_forked() const { return calls_.forked || !guards_.watched_calls; }

  Stop check_limits() {
    const Descendants tree = may_have_forked() ? find_descendants() : Descendants{{program_}, {}};
    if (tree.processes.size() > 2 * size_t{protocol::kMaxProcesses}) {
      describe("fork");
      return Stop::kRestricted;
    }
    if (is_over_memory(tree.processes)) return Stop::kMemory;
    if (server_.is_ready() && !is_server_ && server_.is_restless()) server_.stop();
    int64_t cpu = reaped_cpu_us_;
    for (const pid_t process : tree.processes)
      cpu += own_cpu_us(process) + (may_have_forked() ? reaped_children_cpu_us(process) : 0);
    reply_.cpu_us = std::max(reply_.cpu_us, cpu);
    if (cpu > limits_.cpu_us) return Stop::kCpu;
    if (const int64_t wall = now_us() - started_us_; wall > limits_.wall_us) {
      for (const pid_t thread : find_descendants().threads)
        queued_us_ = std::max(queued_us_, queued_us(thread));
      if (wall - queued_us_ > limits_.wall_us) return Stop::kWall;
      if (wall > kMaxWallStretch * limits_.wall_us) return Stop::kStarved;
    }
    if (output_bytes() > limits_.output_bytes) return Stop::kOutput;
    const bool unbounded_scratch = guards_.policy.keep_scratch || !guards_.in_namespaces;
    return unbounded_scratch && guards_.policy.contain && scratch::is_overfull(guards_.policy)
               ? Stop::kScratch
               : Stop::kNone;
  }

  bool is_over_memory(const std::vector<pid_t>& processes) {
    uint64_t resident = 0;
    for (const pid_t process : processes) resident += resident_bytes(process);
    if (resident <= limits_.memory_bytes) return false;
    if (processes.size() > 1) {
      resident = 0;
      for (const pid_t process : processes) resident += proportional_bytes(process);
    }
    reply_.memory_bytes = std::max(reply_.memory_bytes, resident);
    // A deep stack may go on to its own limit, so that endless recursion always ends as an overflow.
    const uint64_t stack = std::min(stack_bytes(program_), limits_.stack_bytes);
    return resident > limits_.memory_bytes + (stack > kDeepStack ? stack : 0);
  }

  uint64_t output_bytes() const {
    struct stat status {};
    return fstat(job_.files[1].get(), &status) == 0 ? static_cast<uint64_t>(status.st_size) : 0;
  }

  void reap_ready() {
    signalfd_siginfo consumed{};
    if (read(guards_.child_events.get(), &consumed, sizeof consumed) < 0) return;
    // A traced program may stop as fast as it is resumed, and must not keep the launcher from its limits.
    for (const int64_t deadline = now_us() + kTickUs; reap(WNOHANG) > 0;) {
      if (now_us() < deadline) continue;
      own_call(SYS_kill, getpid(), SIGCHLD);  // Come back for the rest.
      break;
    }
  }

  pid_t reap(int options) {
    pid_t wanted = -1;
    bool is_own = true;
    if (tracer_.is_active()) {
      // The time of a thread, or of a child's child, reaches us again through its own parent.
      siginfo_t next{};
      if (waitid(P_ALL, 0, &next, options | WEXITED | WNOWAIT | __WALL) != 0) return -1;
      if (next.si_pid == 0) return 0;
      wanted = next.si_pid;
      is_own = next.si_code != CLD_TRAPPED && is_own_child(wanted);
    }
    int status = 0;
    rusage usage{};
    const pid_t process = wait4(wanted, &status, options | __WALL, &usage);
    if (process <= 0) return wanted < 0 ? process : wanted;
    if (WIFSTOPPED(status)) {
      tracer_.resume(program_, process, status);
      return process;
    }
    if (process == server_.process()) server_.forget();
    if (is_own || process == program_) reaped_cpu_us_ += in_us(usage.ru_utime) + in_us(usage.ru_stime);
    if (process == program_) reaped_cpu_us_ -= cpu_before_us_;
    if (served_) return process;
    reply_.memory_bytes = std::max(reply_.memory_bytes, 1024 * static_cast<uint64_t>(usage.ru_maxrss));
    if (process == program_) {
      reply_.wait_status = status;
      ended_ = true;
    }
    return process;
  }

  /// False where the run may have left a process, and then the server goes too.
  bool end_run_and_keep_server() {
    if (!server_.is_ready() || reply_.server_failed || reply_.setup_error != 0) return false;
    if (limits_.task == Task::kStartServer) return true;
    if (is_server_) return served_ && (!may_have_forked() || find_descendants().processes.size() == 1);
    if (!ended_) own_call(SYS_kill, program_, SIGKILL);
    while (!ended_ && reap(0) > 0) {
    }
    return server_.is_ready() && (!may_have_forked() || find_descendants().processes.empty());
  }

  void end_all_processes() {
    server_.forget();
    while (reap(WNOHANG) >= 0) {
      if (!guards_.in_namespaces && !ended_ && program_ > 0) own_call(SYS_kill, -program_, SIGKILL);
      kill_descendants(guards_);
      reap(0);
    }
  }

  void conclude() {
    // A stopped program keeps the time at which it was stopped.
    const bool timed_already = (calls_.exiting && !calls_.forked) || reply_.stop == Stop::kCpu || served_;
    if (!timed_already) reply_.cpu_us = std::max(reply_.cpu_us, reaped_cpu_us_);
    reply_.output_bytes = output_bytes();
    const int signal = WIFSIGNALED(reply_.wait_status) ? WTERMSIG(reply_.wait_status) : 0;
    reply_.stack_overflow = tracer_.saw_stack_overflow() && signal == SIGSEGV;
    reply_.may_have_spawned = calls_.spawned || !guards_.watched_calls;
    if (signal == SIGSYS && guards_.filter_decides_alone) {
      reply_.stop = Stop::kRestricted;
      describe("fork or another restricted function");
    }
    if (signal == SIGXFSZ && !calls_.signalled && reply_.output_bytes <= limits_.output_bytes)
      reply_.stop = Stop::kScratch;
    reply_.allocation_refused =
        calls_.allocation_refused || (signal == SIGSEGV && is_too_large_to_load(job_.executable));
    reply_.killed_from_outside = signal == SIGKILL && reply_.stop == Stop::kNone && guards_.watched_calls &&
                                 !calls_.signalled && reply_.cpu_us <= limits_.cpu_us &&
                                 reply_.memory_bytes <= limits_.memory_bytes;
  }

  const Guards& guards_;
  Server& server_;
  Job& job_;
  const protocol::Request& limits_;
  /// Whether the program is the server itself: one that is starting, or that runs take place in.
  bool is_server_;
  Tracer tracer_;
  protocol::Reply reply_;
  CallRecord calls_;
  StderrCapture stderr_;
  pid_t program_ = -1;
  bool ended_ = false;
  /// The server has said that it is done.
  bool served_ = false;
  int64_t cpu_before_us_ = 0;
  int64_t started_us_ = 0;
  int64_t reaped_cpu_us_ = 0;
  int64_t queued_us_ = 0;
};

}  // namespace

std::string supervise(const Guards& guards, Server& server, Job& job) {
  if (job.request.task != Task::kRunWarm && server.is_ready()) end_server(guards, server);
  return Supervisor(guards, server, job).run();
}

void mind_resting_server(const Guards& guards, Server& server) {
  server.start_resting();
  pollfd request{protocol::kSocket, POLLIN, 0};
  while (server.is_ready() && poll(&request, 1, kTickUs / 1000) == 0) {
    if (server.is_restless()) end_server(guards, server);
  }
}

void end_server(const Guards& guards, Server& server) {
  server.forget();
  do {
    kill_descendants(guards);
  } while (waitpid(-1, nullptr, __WALL) > 0);
}

}  // namespace prejudge::launcher
