// The vocabulary that nearly every file uses. The build precompiles it.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "common/text.h"

namespace prejudge {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::microseconds;
using Wide = __int128_t;

inline constexpr uint64_t kKiB = 1024;
inline constexpr uint64_t kMiB = 1024 * kKiB;
inline constexpr uint64_t kGiB = 1024 * kMiB;
inline constexpr uint64_t kUnbounded = std::numeric_limits<uint64_t>::max();

/// Its message is a plain text, or a format with its values.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
  template <class First, class... Rest>
  Error(fmt::format_string<const First&, const Rest&...> format, const First& first, const Rest&... rest)
      : std::runtime_error(fmt::format(format, first, rest...)) {}
};

/// Bad usage, spec or file: exit status 2.
struct UsageError : Error {
  using Error::Error;
};

/// The judge itself failed, and the solution is not to blame: exit status 3.
struct JudgeError : Error {
  using Error::Error;
};

inline std::string error_text(int code = errno) {
  return std::generic_category().message(code);
}

/// Throws a JudgeError that names `action` and errno.
[[noreturn]] inline void throw_system_error(std::string_view action) {
  throw JudgeError("cannot {}: {}", action, error_text());
}

}  // namespace prejudge
