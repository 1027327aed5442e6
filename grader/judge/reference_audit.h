#pragma once

#include "grader/judge/decide.h"
#include "grader/judge/plan.h"
#include "grader/toolchain/toolchain.h"

namespace prejudge {

/// The reference may use the problem's named files, or the standard streams.
Judgement run_as_reference(Program& reference, const JudgePlan& plan, const Content& input,
                           const RunLimits& limits, Start start, const Strings& arguments = {});

/// Finds out whether a reference repeats an answer, before a solution is blamed by it. One that reads
/// uninitialised memory, or the clock, does not. Any number of threads may use it.
class ReferenceAudit {
 public:
  /// `start` is for the runs after the first.
  ReferenceAudit(Toolchain& toolchain, fs::path path, Program& reference, Start start)
      : toolchain_(toolchain), path_(std::move(path)), reference_(reference), start_(start) {}

  /// Whether an output is as good as an answer.
  using Agreement = std::function<bool(const Content& answer, const Content& output)>;

  /// Without an `earlier` answer from a fresh process, its runs are held against each other.
  bool repeats(const JudgePlan& plan, const Content& input, const std::optional<Content>& earlier,
               const Agreement& agrees);

  /// Whether it has ever failed to.
  bool has_wavered() const { return has_wavered_; }

 private:
  const std::vector<std::shared_ptr<Program>>& copies();
  bool try_repeating(const JudgePlan& plan, const Content& input, std::optional<Content> answer,
                     const Agreement& agrees);

  Toolchain& toolchain_;
  fs::path path_;
  Program& reference_;
  Start start_;
  std::atomic<bool> has_wavered_ = false;

  std::mutex mutex_;
  std::optional<std::vector<std::shared_ptr<Program>>> copies_;
  /// By a hash of the input and the earlier answer.
  std::map<std::string, bool> known_;
};

}  // namespace prejudge
