#include "grader/exec/launcher/supervisor.h"

#include <fcntl.h>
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

namespace prejudge::launcher {
namespace {

using protocol::kKeptBytes;
using protocol::Stop;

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

/// Keeps the start and the end of a stream.
class StderrCapture {
 public:
  /// False when there is nothing to read just now.
  bool read_from(Fd& pipe) {
    static std::array<char, 65536> buffer;
    const ssize_t size = read(pipe.get(), buffer.data(), buffer.size());
    if (size == 0) pipe.close();
    if (size <= 0) return false;
    kept_.append(buffer.data(), static_cast<size_t>(size));
    if (kept_.size() > 2 * kKeptBytes) {
      constexpr std::string_view kGap = "\n[...]\n";
      kept_.replace(kKeptBytes - kGap.size(), kept_.size() - 2 * kKeptBytes + kGap.size(), kGap);
    }
    return true;
  }
  const std::string& text() const { return kept_; }

 private:
  std::string kept_;
};

class Supervisor {
 public:
  Supervisor(const Guards& guards, Job& job)
      : guards_(guards), job_(job), limits_(job.request), tracer_(job.request) {}

  std::string run() {
    start();
    if (reply_.setup_error == 0) watch();
    end_all_processes();
    while (stderr_pipe_ && stderr_.read_from(stderr_pipe_)) {
    }
    conclude();
    const std::string collected = scratch::collect(job_.collect);
    reply_.spent = !guards_.policy.keep_scratch && !scratch::reset();
    reply_.stderr_size = static_cast<uint32_t>(stderr_.text().size());
    return std::string(reinterpret_cast<const char*>(&reply_), sizeof reply_) + stderr_.text() + collected;
  }

 private:
  void describe(const char* detail) { std::strncpy(reply_.detail.data(), detail, reply_.detail.size() - 1); }

  void start() {
    std::array<int, 2> ends{};
    Spawned spawned{-1, 0, "make a pipe"};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) {
      stderr_pipe_ = Fd(ends[0]);
      const Fd write_end(ends[1]);
      fcntl(ends[0], F_SETFL, O_NONBLOCK);
      started_us_ = now_us();
      spawned = spawn(job_, ends[1], guards_.landlock_rules.get());
    } else {
      spawned.error = errno;
    }
    program_ = spawned.process;
    reply_.setup_error = spawned.error;
    reply_.failed_to_execute = spawned.failed_to_execute;
    describe(spawned.failed_step);
  }

  void watch() {
    const int64_t tick = guards_.policy.keep_scratch ? kCompilerTickUs : kTickUs;
    for (int64_t next_tick = started_us_ + tick; !ended_ && reply_.stop == Stop::kNone;) {
      std::array<pollfd, 4> events{{{protocol::kSocket, POLLIN, 0},
                                    {guards_.watched_calls.get(), POLLIN, 0},
                                    {guards_.child_events.get(), POLLIN, 0},
                                    {stderr_pipe_.get(), POLLIN, 0}}};
      const timespec timeout{0, std::max<int64_t>(next_tick - now_us(), 0) * 1000};
      ppoll(events.data(), events.size(), &timeout, nullptr);
      if (events[0].revents != 0) {
        end_all_processes();
        own_exit(0);
      }
      if (events[1].revents != 0) answer_call();
      if (events[2].revents != 0) reap_ready();
      if (events[3].revents != 0) stderr_.read_from(stderr_pipe_);
      if (!ended_ && !calls_.exiting && reply_.stop == Stop::kNone && now_us() >= next_tick) {
        reply_.stop = check_limits();
        if (limits_.report_closed_output) pass_on_closed_output();
      }
      if (now_us() >= next_tick) next_tick = now_us() + tick;
    }
    if (!calls_.exiting) reply_.wall_us = now_us() - started_us_;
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
      reply_.cpu_us = cpu_us(program_);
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
    int64_t cpu = reaped_cpu_us_;
    for (const pid_t process : tree.processes)
      cpu += cpu_us(process) + (may_have_forked() ? reaped_children_cpu_us(process) : 0);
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
    if (is_own || process == program_) reaped_cpu_us_ += in_us(usage.ru_utime) + in_us(usage.ru_stime);
    reply_.memory_bytes = std::max(reply_.memory_bytes, 1024 * static_cast<uint64_t>(usage.ru_maxrss));
    if (process == program_) {
      reply_.wait_status = status;
      ended_ = true;
    }
    return process;
  }

  void end_all_processes() {
    while (reap(WNOHANG) >= 0) {
      if (guards_.in_namespaces) {
        own_call(SYS_kill, -1, SIGKILL);  // As process 1 of the namespace: all the others in it.
      } else {
        if (!ended_) own_call(SYS_kill, -program_, SIGKILL);
        for (const pid_t process : find_descendants().processes) own_call(SYS_kill, process, SIGKILL);
      }
      reap(0);
    }
  }

  void conclude() {
    // A stopped program keeps the time at which it was stopped.
    const bool timed_already = (calls_.exiting && !calls_.forked) || reply_.stop == Stop::kCpu;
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
  Job& job_;
  const protocol::Request& limits_;
  Tracer tracer_;
  protocol::Reply reply_;
  CallRecord calls_;
  StderrCapture stderr_;
  Fd stderr_pipe_;
  pid_t program_ = -1;
  bool ended_ = false;
  int64_t started_us_ = 0;
  int64_t reaped_cpu_us_ = 0;
  int64_t queued_us_ = 0;
};

}  // namespace

std::string supervise(const Guards& guards, Job& job) {
  return Supervisor(guards, job).run();
}

}  // namespace prejudge::launcher
