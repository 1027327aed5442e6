#include "testgen/expression/decimal.h"

namespace prejudge {

std::optional<Wide> parse_scaled(std::string_view text, int decimals) {
  constexpr Wide kTooLong = Wide{1'000'000'000'000'000} * 1'000'000'000'000'000;
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  int64_t exponent = decimals;
  if (const size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
    const bool down = text.substr(e + 1).starts_with('-');
    const std::optional<uint64_t> shift = parse_unsigned(text.substr(e + (down ? 2 : 1)));
    if (!shift || *shift > 40) return std::nullopt;
    exponent += (down ? -1 : 1) * static_cast<int64_t>(*shift);
    text = text.substr(0, e);
  }
  if (text.empty() || !is_digit(text.front()) || !is_digit(text.back())) return std::nullopt;
  Wide value = 0;
  bool in_fraction = false;
  for (const char c : text) {
    if (c == '.' && !std::exchange(in_fraction, true)) continue;
    if (!is_digit(c) || value >= kTooLong) return std::nullopt;
    value = value * 10 + (c - '0');
    if (in_fraction) --exponent;
  }
  for (; exponent > 0 && value < kTooLong; --exponent) value *= 10;
  for (; exponent < 0 && value % 10 == 0; ++exponent) value /= 10;
  if (exponent != 0) return std::nullopt;
  return negative ? -value : value;
}

std::string format_scaled(Wide value, int decimals) {
  std::string digits = fmt::format("{:0{}}", value < 0 ? -value : value, decimals + 1);
  if (decimals > 0) digits.insert(digits.size() - static_cast<size_t>(decimals), ".");
  return value < 0 ? "-" + digits : digits;
}

}  // namespace prejudge
