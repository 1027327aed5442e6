#pragma once

#include "common/base.h"

namespace prejudge {

inline constexpr uint64_t kLargestMessage = 16 * kMiB;

struct Listener {
  std::function<void(uint16_t port)> on_ready;
  /// Given the body of each POST. It throws UsageError for one that it cannot use.
  std::function<void(const std::string& message)> on_message;
  std::function<void(const std::string& reason)> on_refusal;
};

/// Serves HTTP on the loopback addresses, for the Competitive Companion extension. Without `port` it takes
/// the first that is free of those to which the extension sends. Returns only by throwing.
[[noreturn]] void listen_for_problems(std::optional<uint16_t> port, const Listener& listener);

/// What became of one problem from the browser.
struct Receipt {
  std::string name;
  fs::path folder;
  uint64_t samples = 0;
  bool is_interactive = false;
  bool has_guess = false;
  /// Files that the user had changed, and that were left as they are.
  Strings kept;
};

/// Writes a folder below `parent` for a problem in Competitive Companion's JSON, or brings the one that it
/// wrote before up to date. Throws UsageError for a message that is no problem, and JudgeError.
Receipt receive_problem(const std::string& message, const fs::path& parent);

}  // namespace prejudge
