#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace prejudge {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Duration = std::chrono::microseconds;

inline constexpr uint64_t kKiB = 1024;
inline constexpr uint64_t kMiB = 1024 * kKiB;
inline constexpr uint64_t kGiB = 1024 * kMiB;

/// "500ms", "3s", "2m", "1h" or bare seconds. Throws UsageError.
Duration parse_duration(std::string_view text);
/// "512KiB", "64MiB", "1GiB" or bare MiB. Throws UsageError.
uint64_t parse_size(std::string_view text);
/// A finite decimal number that fills `text`.
std::optional<double> parse_real(std::string_view text);
/// Decimal digits that fill `text`.
std::optional<uint64_t> parse_unsigned(std::string_view text);

std::string format_duration(Duration duration);
std::string format_size(uint64_t bytes);
/// With at most two decimals, and no zeros at their end.
std::string format_points(double points);

inline double in_seconds(Clock::duration duration) {
  return std::chrono::duration<double>(duration).count();
}
inline double in_milliseconds(Duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

inline Duration from_seconds(double seconds) {
  return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

}  // namespace prejudge
