// The vocabulary that nearly every file uses. The build precompiles it.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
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
#include "common/units.h"

template <>
struct fmt::formatter<std::filesystem::path> : formatter<string_view> {
  auto format(const std::filesystem::path& path, format_context& context) const {
    return formatter<string_view>::format(path.native(), context);
  }
};

namespace prejudge {

namespace fs = std::filesystem;
using Wide = __int128_t;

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

bool has_item(const auto& items, const auto& wanted, auto... projection) {
  return std::ranges::find(items, wanted, projection...) != items.end();
}

/// What a function, or a member, gives for each item.
auto mapped(const auto& items, const auto& function) {
  std::vector<std::decay_t<decltype(std::invoke(function, *items.begin()))>> results;
  results.reserve(items.size());
  for (const auto& item : items) results.push_back(std::invoke(function, item));
  return results;
}

auto values_in(const auto& map) {
  return mapped(map, [](const auto& entry) { return entry.second; });
}

void extend(auto& items, const auto& more) {
  items.insert(items.end(), more.begin(), more.end());
}

void sort_unique(auto& items, auto... order) {
  std::ranges::sort(items, order...);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

inline std::string error_text(int code = errno) {
  return std::generic_category().message(code);
}

/// Throws a JudgeError that names `action` and errno.
[[noreturn]] inline void throw_system_error(std::string_view action) {
  throw JudgeError("cannot {}: {}", action, error_text());
}

}  // namespace prejudge
