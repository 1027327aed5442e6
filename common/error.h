#pragma once

#include <cerrno>
#include <system_error>

#include "common/base.h"

namespace prejudge {

/// Bad usage, spec or file: exit status 2.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The judge itself failed, and the solution is not to blame: exit status 3.
struct JudgeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline std::string error_text(int code = errno) {
  return std::generic_category().message(code);
}

/// Throws a JudgeError that names `action` and errno.
[[noreturn]] inline void throw_system_error(std::string_view action) {
  throw JudgeError(fmt::format("cannot {}: {}", action, error_text()));
}

}  // namespace prejudge
