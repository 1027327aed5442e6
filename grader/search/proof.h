#pragma once

#include "grader/judge/session.h"
#include "grader/judge/test_outcome.h"
#include "grader/search/domain.h"

namespace prejudge {

/// How far a proof has got: every position of its domain before `positions` has been checked.
struct Checkpoint {
  uint64_t positions = 0;
  uint64_t cases = 0;
  Duration elapsed{};
};

/// Runs the solution on every case of the domain from `earlier` on, in fresh processes. It calls `save` as it
/// advances, and once more however it ends.
TestResults run_proof(const Session& session, Program& solution, const Domain& domain,
                      const Checkpoint& earlier, const std::function<void(const Checkpoint&)>& save);

}  // namespace prejudge
