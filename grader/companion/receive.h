#pragma once

#include "common/base.h"

namespace prejudge {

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
