#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/fd.h"

namespace prejudge::launcher {

/// What every program of one launcher may see and do.
struct Policy {
  /// False leaves only resource limits.
  bool contain = true;
  bool may_fork = false;
  /// An empty folder of the launcher's own, on which the sandbox's root is mounted.
  std::string root;
  /// The programs' working folder.
  std::string scratch;
  /// Whether the grader wants what is written there. If not, it is an in-memory file system.
  bool keep_scratch = false;
  uint64_t scratch_bytes = 0;
  std::vector<std::string> readable;
};

inline constexpr int kMaxScratchFiles = 4096;
inline const std::vector<std::string> kDevices{"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};

/// Rules that allow what the policy names and nothing else. Invalid, with errno set, where the kernel
/// has no Landlock.
Fd make_landlock_rules(const Policy& policy);

/// Puts the calling process under them for good.
bool apply_landlock_rules(int rules);

/// Continues as process 1 of new user, pid, mount, ipc, net and uts namespaces, whose root holds only
/// what the policy names, and returns 0. Where that is refused, nothing changes and it returns errno.
int enter_namespaces(const Policy& policy);

}  // namespace prejudge::launcher
