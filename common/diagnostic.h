#pragma once

#include "common/base.h"

namespace prejudge {

/// One thing to tell the author of a solution.
struct Diagnostic {
  enum class Kind { kCause, kWarning, kNote };

  Kind kind = Kind::kNote;
  std::string message;
  /// In the solution's own source.
  std::optional<uint64_t> line;
  /// The text of that line.
  std::string source;
};

}  // namespace prejudge
