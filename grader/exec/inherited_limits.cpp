#include "grader/exec/inherited_limits.h"

#include <pthread.h>
#include <sys/resource.h>

namespace prejudge {
namespace {

/// The limit on processes counts the threads of all the user's programs, so it needs room for those too.
constexpr uint64_t kEnoughProcesses = 2 * protocol::kMaxThreads;
constexpr size_t kOwnStack = 8 * kMiB;

uint64_t hard_limit(int resource) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_max == RLIM_INFINITY) return kUnbounded;
  return limit.rlim_max;
}

void raise_soft_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur >= wanted) return;
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

std::string describe(std::string_view what, const std::string& amount, char option) {
  return fmt::format("the shell limits {} to {} (ulimit -{}); start prejudge from a shell without that limit",
                     what, amount, option);
}

}  // namespace

void raise_soft_limits() {
  for (const int resource : {RLIMIT_AS, RLIMIT_CPU, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_LOCKS, RLIMIT_MEMLOCK,
                             RLIMIT_NOFILE, RLIMIT_NPROC, RLIMIT_RSS, RLIMIT_RTTIME, RLIMIT_SIGPENDING}) {
    raise_soft_limit(resource, RLIM_INFINITY);
  }
  // A program's stack limit is set for each run. These are for the grader's own threads.
  raise_soft_limit(RLIMIT_STACK, kOwnStack);
  pthread_attr_t threads;
  pthread_attr_init(&threads);
  pthread_attr_setstacksize(&threads, kOwnStack);
  pthread_setattr_default_np(&threads);
  pthread_attr_destroy(&threads);
}

InheritedLimits InheritedLimits::of_this_process() {
  return {.stack = hard_limit(RLIMIT_STACK),
          .address_space = hard_limit(RLIMIT_AS),
          .data = hard_limit(RLIMIT_DATA),
          .file_size = hard_limit(RLIMIT_FSIZE),
          .cpu_seconds = hard_limit(RLIMIT_CPU),
          // The kernel does not hold root to this one.
          .processes = getuid() == 0 ? kUnbounded : hard_limit(RLIMIT_NPROC),
          .open_files = hard_limit(RLIMIT_NOFILE)};
}

bool InheritedLimits::ends_run_at(Duration cpu) const {
  // The kernel counts that limit in ticks, and our own reading is finer.
  constexpr double kTolerance = 0.9;
  return in_seconds(cpu) >= kTolerance * static_cast<double>(cpu_seconds);
}

std::optional<std::string> InheritedLimits::short_of_stack(const RunLimits& needed) const {
  if (stack >= needed.stack) return std::nullopt;
  return describe("the stack", format_size(stack), 's');
}

std::optional<std::string> InheritedLimits::short_of_memory() const {
  // These count memory that is only reserved, so no value is sure to be enough.
  if (memory() == kUnbounded) return std::nullopt;
  if (address_space <= data) return describe("virtual memory", format_size(address_space), 'v');
  return describe("data memory", format_size(data), 'd');
}

std::optional<std::string> InheritedLimits::short_of_file_size(const RunLimits& needed) const {
  if (file_size > needed.output) return std::nullopt;
  return describe("the size of a file", format_size(file_size), 'f');
}

std::optional<std::string> InheritedLimits::short_of_cpu(const RunLimits& needed) const {
  if (!ends_run_at(needed.cpu)) return std::nullopt;
  return describe("CPU time", fmt::format("{} s", cpu_seconds), 't');
}

std::optional<std::string> InheritedLimits::short_of_processes() const {
  if (processes >= kEnoughProcesses) return std::nullopt;
  return describe("processes and threads", with_commas(processes), 'u');
}

std::optional<std::string> InheritedLimits::short_of_open_files() const {
  if (open_files >= protocol::kMaxOpenFiles) return std::nullopt;
  return describe("open files", with_commas(open_files), 'n');
}

Strings InheritedLimits::shortfalls(const RunLimits& needed) const {
  Strings found;
  for (const std::optional<std::string>& shortfall :
       {short_of_stack(needed), short_of_memory(), short_of_file_size(needed), short_of_cpu(needed),
        short_of_processes(), short_of_open_files()}) {
    if (shortfall) found.push_back(*shortfall);
  }
  return found;
}

}  // namespace prejudge
