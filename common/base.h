// The standard vocabulary that nearly every file uses. The build precompiles it.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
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
#include <utility>
#include <vector>

namespace prejudge {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::microseconds;
using Strings = std::vector<std::string>;
using Wide = __int128_t;

inline constexpr uint64_t kKiB = 1024;
inline constexpr uint64_t kMiB = 1024 * kKiB;
inline constexpr uint64_t kGiB = 1024 * kMiB;
inline constexpr uint64_t kUnbounded = std::numeric_limits<uint64_t>::max();

}  // namespace prejudge
