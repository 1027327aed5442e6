// The resource limits that the grader's shell imposes, as with `ulimit`.
#pragma once

#include "grader/exec/run.h"

namespace prejudge {

/// Raises this process's soft limits to its hard ones, for itself and all that it starts.
void raise_soft_limits();

/// The hard limits, which nothing may raise. Each is kUnbounded where there is none.
struct InheritedLimits {
  uint64_t stack = kUnbounded;
  uint64_t address_space = kUnbounded;
  uint64_t data = kUnbounded;
  uint64_t file_size = kUnbounded;
  uint64_t cpu_seconds = kUnbounded;
  uint64_t processes = kUnbounded;
  uint64_t open_files = kUnbounded;

  static InheritedLimits of_this_process();

  uint64_t memory() const { return std::min(address_space, data); }
  /// Whether a run that was killed after `cpu` had reached the limit on CPU time.
  bool ends_run_at(Duration cpu) const;

  // Each names its limit, with the cure, if that limit is below what a run may need.
  std::optional<std::string> short_of_stack(const RunLimits& needed) const;
  std::optional<std::string> short_of_memory() const;
  std::optional<std::string> short_of_file_size(const RunLimits& needed) const;
  std::optional<std::string> short_of_cpu(const RunLimits& needed) const;
  std::optional<std::string> short_of_processes() const;
  std::optional<std::string> short_of_open_files() const;
  /// All of those.
  Strings shortfalls(const RunLimits& needed) const;
};

}  // namespace prejudge
