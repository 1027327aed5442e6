#pragma once

#include "common/base.h"

namespace prejudge {

/// Where there is a grade: the most cases that any one sweep of these `sizes` keeps, so that all of them
/// together come to about `total`. The small ones stay whole.
uint64_t share_of_each_sweep(std::vector<uint64_t> sizes, uint64_t total);

/// Where there is none: decides how much of the sweeps one solution gets. Any number of threads may use it.
///
/// Each sweep has a time of its own. That is enough for a formula to get every case, among which the few that
/// it rounds wrongly may be. A solution that steps its way to each answer would take all of that time in
/// every sweep, so for it the sweeps share one time.
class SweepBudget {
 public:
  struct Run {
    uint64_t cases = 0;
    Duration cpu{};
  };
  /// What one sweep has had so far, its core first.
  using History = std::vector<Run>;

  explicit SweepBudget(size_t sweeps) : sweeps_(sweeps) {}

  void record_timed_test(Run run);
  /// The least that any timed test has taken. For the JVM that is most of a small run, and it does not grow.
  std::optional<Duration> startup() const;

  /// Whether cores of this size would take more than all the sweeps share. Thin ones then take all of that.
  bool thins_core(uint64_t cases);
  /// The time that the next part of a sweep should take, if it is granted.
  std::optional<Duration> grant(const History& history, uint64_t cases);
  /// `granted` is zero for a core.
  void record_part(Run run, Duration granted);

 private:
  // The callers of these hold the lock.
  Duration foresee(Run like, uint64_t cases) const;
  void compare_with_cheapest(Run run);

  size_t sweeps_;
  mutable std::mutex mutex_;
  std::optional<Duration> startup_;
  /// The run of many cases that took the least for each.
  std::optional<Run> cheapest_;
  /// The first run that took far more, and the one that took the most. Only a solution that steps has them.
  std::optional<Run> expensive_;
  std::optional<Run> most_expensive_;
  /// By the sweeps, with what has been granted and is still running.
  Duration spent_{};
  bool has_thinned_ = false;
};

}  // namespace prejudge
