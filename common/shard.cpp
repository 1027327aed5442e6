#include "common/shard.h"

namespace prejudge {

Shard Shard::parse(std::string_view text) {
  const size_t slash = text.find('/');
  const uint64_t index = parse_unsigned(text.substr(0, slash)).value_or(0);
  const uint64_t count =
      slash == std::string_view::npos ? 0 : parse_unsigned(text.substr(slash + 1)).value_or(0);
  if (index < 1 || index > count || count > 1'000'000)
    throw UsageError("it takes I/N with I from 1 to N, and N up to a million, not '{}'", text);
  return {index, count};
}

}  // namespace prejudge
