#pragma once

#include "grader/exec/run.h"

namespace prejudge {

/// Whether a run must be a fresh process, or may come from a warm server.
enum class Start { kCold, kWarm };

/// Decides which warm runs of one program are repeated cold, and when the program goes cold for good.
/// Any number of threads may use it.
///
/// A warm run is repeated if it ends in a way that no cold run has yet confirmed, and otherwise now and then.
class WarmRunAudit {
 public:
  /// One run, or the two of a dialogue.
  using Runs = std::vector<RunResult>;

  explicit WarmRunAudit(bool has_way) : is_cold_(!has_way) {}

  /// Returns the runs that stand. For a warm start, `attempt` throws JudgeError if there is no server.
  Runs run(const std::function<Runs(Start)>& attempt);

  /// Before the first run, for a program whose runs are expected to end in every way.
  void skip_checks() { is_checked_ = false; }
  /// For a caller that has seen warm and cold runs disagree.
  void record_disagreement();
  /// For a caller that had to repeat a warm run.
  void record_waste();

  bool is_cold() const { return is_cold_; }
  bool has_disagreed() const { return has_disagreed_; }
  uint64_t warm_runs() const { return warm_runs_; }

 private:
  using Ending = std::vector<std::tuple<int, int, RunResult::Stop>>;
  static Ending ending_of(const Runs& runs);
  bool needs_repeating(const Runs& warm);
  Runs repeat(const Runs& warm, const std::function<Runs(Start)>& attempt);

  bool is_checked_ = true;
  std::atomic<bool> is_cold_;
  std::atomic<bool> has_disagreed_ = false;
  /// Two cold runs have differed, so a difference says nothing.
  std::atomic<bool> varies_ = false;
  std::atomic<uint64_t> warm_runs_ = 0;
  std::atomic<uint64_t> wasted_ = 0;
  std::mutex mutex_;
  std::set<Ending> confirmed_;
  uint64_t checks_ = 0;
  /// The time that warm runs may take before the next check.
  Duration credit_{};
};

}  // namespace prejudge
