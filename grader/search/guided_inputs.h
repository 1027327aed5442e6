#pragma once

#include "grader/search/covered_program.h"

namespace prejudge {

/// The share of a search's inputs that learns from the runs of the solution and the reference. They are made
/// one after the other, and all that steers them is counted and not timed: so a seed gives the same ones
/// again, whatever the number of jobs. Any number of threads may use it.
class GuidedInputs {
 public:
  /// Whether a search under this plan has such inputs.
  static bool suit(const JudgePlan& plan);

  GuidedInputs(const Session& session, const Build& solution, uint64_t seed);

  /// An input that keeps the format. Nothing where the run of that index is to have an ordinary one. Each
  /// index is asked for once.
  std::optional<Input> make(uint64_t index);

 private:
  void build_programs();
  std::optional<CoveredProgram> build_reference() const;
  std::optional<Case> take_step();
  std::optional<Input> take_turn();

  const Session& session_;
  const Build& solution_;
  const Format& format_;
  const uint64_t first_run_;
  std::mutex mutex_;
  GuidedCases cases_;
  std::vector<CoveredProgram> programs_;
  uint64_t turns_ = 0;
  /// By turn: what was made ahead of the thread that asks for it.
  std::map<uint64_t, std::optional<Input>> waiting_;
  /// The steps that covered runs have taken beyond their allowance.
  uint64_t debt_ = 0;
};

}  // namespace prejudge
