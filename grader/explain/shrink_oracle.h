#pragma once

#include "grader/judge/session.h"
#include "testgen/shrink/shrinker.h"

namespace prejudge {

/// Thrown where the solution is too slow and does not hang: no small input shows that.
struct MerelySlow {};

/// The shrinker's oracle. A candidate gets only a short time, so a hang costs little.
/// Any number of threads may use it.
class ShrinkOracle {
 public:
  /// Its runs are probes of `oracle`. `size_explains_time_out` is asked at most once.
  ShrinkOracle(const Session& session, Oracle& oracle, Program& solution, const Failure& original,
               std::function<bool()> size_explains_time_out);

  Observation observe(const Input& input);

  bool is_quick() const { return startup_ < 5ms; }
  bool is_warm() const { return oracle_.keeps_warm(solution_); }
  /// Of an input that was seen to fail in some way other than by a limit.
  std::optional<OutputDigest> failure_digest(const std::string& input) const;

 private:
  Observation try_input(const Input& input);
  void measure_startup(Referee& referee, Duration failing_run);
  void rule_out_slowness(const Input& input, Duration cpu);

  const JudgePlan& plan_;
  Oracle& oracle_;
  Program& solution_;
  Limits limits_;
  Duration startup_{};
  Verdict verdict_;
  bool was_timeout_;
  mutable std::mutex mutex_;
  std::function<bool()> size_explains_time_out_;
  /// By the candidates that passed, beyond their start-up.
  Duration worked_{};
  std::map<uint64_t, OutputDigest> failure_digests_;
};

}  // namespace prejudge
