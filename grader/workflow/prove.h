#pragma once

#include "grader/workflow/session.h"

namespace prejudge {

/// How far a proof has got: every position of its shard before `positions` has been checked.
struct Checkpoint {
  uint64_t positions = 0;
  uint64_t cases = 0;
  Duration elapsed{};
};

struct ProofRequest {
  /// Each is VAR=LOW..HIGH.
  Strings where;
  Shard shard;
  /// Returns where an earlier run stopped. `work` covers the solution and the domain, and `tools` this
  /// machine's compilers for them.
  std::function<Checkpoint(const std::string& work, const std::string& tools)> resume =
      [](const std::string& /*work*/, const std::string& /*tools*/) { return Checkpoint(); };
  /// Called as the proof advances, and when it is interrupted.
  std::function<void(const Checkpoint&)> save = [](const Checkpoint& /*reached*/) {};
};

/// Runs the solution on every legal case. Throws UsageError for a domain that is out of reach.
Outcome prove_solution(Session& session, const fs::path& solution, const ProofRequest& request);

}  // namespace prejudge
