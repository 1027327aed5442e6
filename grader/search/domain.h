#pragma once

#include "common/shard.h"
#include "grader/judge/plan.h"
#include "testgen/enumerate/domain.h"

namespace prejudge {

/// The most cases that a proof puts into one input.
inline constexpr uint64_t kLargestChunk = 250'000;

/// Which cases a proof is to cover.
struct ProofScope {
  /// Each is VAR=LOW..HIGH.
  Strings where;
  Shard shard;

  bool is_whole_domain() const { return where.empty() && shard.count == 1; }
  std::string in_words() const;
};

/// So many positions from the cursor on.
struct Domain {
  DomainCursor cursor;
  uint64_t positions;
};

/// Throws UsageError for a problem that cannot be proved, and for a domain that is empty or out of reach.
Domain find_domain(const JudgePlan& plan, const ProofScope& scope);

}  // namespace prejudge
