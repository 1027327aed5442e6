#include "common/units.h"

#include <charconv>
#include <cmath>

#include "common/base.h"

namespace prejudge {
namespace {

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return value;
}

std::optional<double> parse_quantity(std::string_view text, const std::map<std::string, double>& units) {
  text = trim(text);
  size_t end = text.size();
  while (end > 0 && is_letter(text[end - 1])) --end;
  const auto unit = units.find(lower_case(text.substr(end)));
  const std::optional<double> number = parse_real(trim(text.substr(0, end)));
  if (unit == units.end() || !number) return std::nullopt;
  return *number * unit->second;
}

}  // namespace

std::optional<double> parse_real(std::string_view text) {
  const std::optional<double> value = parse_whole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<uint64_t> parse_unsigned(std::string_view text) {
  return parse_whole<uint64_t>(text);
}

Duration parse_duration(std::string_view text) {
  const auto seconds = parse_quantity(text, {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"h", 3600}});
  if (!seconds || *seconds < 1e-3 || *seconds > 24 * 3600)
    throw UsageError("'{}' is not a duration from 1ms to 24h, such as 500ms, 3s or 2m", text);
  return from_seconds(*seconds);
}

uint64_t parse_size(std::string_view text) {
  // Judges write MB and mean MiB.
  const auto bytes = parse_quantity(
      text,
      {{"", kMiB}, {"kib", kKiB}, {"mib", kMiB}, {"gib", kGiB}, {"kb", kKiB}, {"mb", kMiB}, {"gb", kGiB}});
  if (!bytes || *bytes < kKiB || *bytes > 1024 * kGiB)
    throw UsageError("'{}' is not a size from 1KiB to 1024GiB, such as 64MiB or 1GiB", text);
  return static_cast<uint64_t>(*bytes);
}

std::string format_duration(Duration duration) {
  const double seconds = in_seconds(duration);
  if (seconds < 0.01) return fmt::format("{:.1f} ms", seconds * 1000);
  if (seconds < 1) return fmt::format("{:.0f} ms", seconds * 1000);
  if (seconds < 100) return fmt::format("{:.3g} s", seconds);
  const int64_t whole = std::llround(seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string format_size(uint64_t bytes) {
  if (bytes < kMiB) return fmt::format("{} KiB", (bytes + kKiB - 1) / kKiB);
  if (bytes % kMiB == 0) return fmt::format("{} MiB", bytes / kMiB);
  return fmt::format("{:.1f} MiB", static_cast<double>(bytes) / kMiB);
}

std::string format_points(double points) {
  std::string text = fmt::format("{:.2f}", points);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

}  // namespace prejudge
