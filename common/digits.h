// Integer formatting for the paths that run once a case.
#pragma once

#include <bit>
#include <cstring>

#include "common/base.h"

namespace prejudge {

/// write_integer may scribble on this many bytes.
inline constexpr size_t kIntegerRoom = 24;

namespace digits {

static_assert(std::endian::native == std::endian::little);

/// The four decimal digits of each number below 10,000, a byte each, as values from 0 to 9.
inline constexpr auto kQuads = [] {
  std::array<uint32_t, 10000> table{};
  for (uint32_t n = 0; n < table.size(); ++n)
    table[n] = n / 1000 | n / 100 % 10 << 8 | n / 10 % 10 << 16 | n % 10 << 24;
  return table;
}();

inline constexpr uint64_t kZeros = 0x3030303030303030;
inline constexpr uint64_t kBlock = 100'000'000;

inline char* write_block(char* out, uint64_t value, bool padded) {
  const auto small = static_cast<uint32_t>(value);
  const uint64_t block = kQuads[small / 10000] | uint64_t{kQuads[small % 10000]} << 32;
  const int skipped = padded ? 0 : std::countr_zero(block | uint64_t{1} << 56) / 8;
  const uint64_t text = (block | kZeros) >> (8 * skipped);
  std::memcpy(out, &text, sizeof text);
  return out + 8 - skipped;
}

}  // namespace digits

/// Writes `value` in decimal, and returns the end.
[[gnu::always_inline]] inline char* write_integer(char* out, int64_t value) {
  using digits::kBlock;
  using digits::write_block;
  auto magnitude = static_cast<uint64_t>(value);
  if (value < 0) {
    *out++ = '-';
    magnitude = -magnitude;
  }
  if (magnitude < kBlock) return write_block(out, magnitude, false);
  const uint64_t high = magnitude / kBlock;
  if (high >= kBlock) out = write_block(out, high / kBlock, false);
  return write_block(write_block(out, high % kBlock, high >= kBlock), magnitude % kBlock, true);
}

}  // namespace prejudge
