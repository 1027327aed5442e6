#pragma once

#include <cstdint>
#include <string>
#include <vector>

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

}  // namespace prejudge::launcher
