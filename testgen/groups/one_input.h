// The input that `testgen --kind` prints.
#pragma once

#include "testgen/groups/groups.h"

namespace prejudge {

/// Its cases: exactly `count` legal ones if given, in an order that may repeat. The source must be read once,
/// in order. Throws UsageError if no input holds that many.
CaseSource make_kind_source(const Format& format, const std::vector<TestGroup>& groups, CaseKind kind,
                            std::optional<uint64_t> count, uint64_t seed);

struct InputRequest {
  CaseKind kind = CaseKind::kRandom;
  std::optional<uint64_t> cases;
  uint64_t seed = 1;
};

/// Passes its text to `write`, piece by piece.
void stream_input(const Format& format, const std::vector<TestGroup>& groups, const InputRequest& request,
                  const std::function<void(std::string_view)>& write);

}  // namespace prejudge
