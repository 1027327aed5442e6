#pragma once

#include <deque>

#include "grader/judge/helpers.h"
#include "grader/judge/time_outs.h"
#include "grader/spec/problem.h"
#include "testgen/text/input.h"

namespace prejudge {

/// One input file, and what a solution's output on it is held against.
struct TestCase {
  Content input;
  /// Absent where the reference could not give one. Only a checker that needs none can then check the output.
  std::optional<Content> answer;
  uint64_t cases = 1;
  /// In place of the problem's.
  std::shared_ptr<const Checker> checker;
  /// For a run whose output is of no interest.
  bool limits_only = false;
  /// How a generated input was cut down, if it was.
  std::string lightened;
  /// Whether the answer is what a reference program printed.
  bool is_answered_by_program = false;
  /// For a generated test: a case of the same shape, under a cap on its sizes.
  using Scaler = std::function<std::optional<Case>(uint64_t size_cap)>;
  Scaler scaled_down;
};

/// The reference's answers, and their cache. A reference that fails throws JudgeError.
class Answers {
 public:
  Answers(const Problem& problem, Helpers& helpers, Start start)
      : problem_(problem), helpers_(helpers), start_(start), time_outs_(helpers.toolchain().cache()) {}

  /// Pairs an input with its answer. A reference that needs more than `timeout` (by default, twice the time
  /// limit) or than its memory leaves the answer absent.
  TestCase attach(Content input, uint64_t cases, std::optional<Duration> timeout = std::nullopt);
  TestCase attach(Input input, std::optional<Duration> timeout = std::nullopt) {
    return attach(Content(std::move(input.text)), input.cases, timeout);
  }

  struct Budget {
    Duration time;
    uint64_t output;
  };
  struct Attempt {
    std::optional<Content> answer;
    /// Whether it is the output that passed the budget.
    bool was_flood = false;
    /// How the reference failed, if it did.
    std::string failure;
  };
  /// For a reference that is a program. Like attach() with no timeout named, it remembers time-outs.
  Attempt attempt(const Content& input, Budget budget) {
    return run_reference(input, budget, TimeOutsAre::kRemembered);
  }

  /// For an input that may be illegal: how the reference fails on it, if it does. Its answer is kept for the
  /// attach() that follows.
  std::optional<std::string> refusal(const Content& input);

  /// A graded run waits for longer, until it has once done so in vain: the grades are open by then.
  Duration usual_timeout() const;

  /// The CPU time that a fresh process of the reference takes on a small input.
  Duration time_fresh_run(const Content& input);

 private:
  enum class TimeOutsAre { kRemembered, kForgotten };
  Attempt run_reference(const Content& input, Budget budget, TimeOutsAre time_outs);
  Attempt try_reference(const Content& input, Budget budget, TimeOutsAre time_outs);
  std::optional<Attempt> recall(const std::string& key, Budget budget);
  std::optional<Content> answer_from_dialogue(const Content& input, Duration timeout);
  std::optional<Content> run_dialogue(const Content& input, Duration timeout);
  std::optional<std::string> refusal_in_dialogue(const Content& input);

  const Problem& problem_;
  Helpers& helpers_;
  Start start_;
  TimeOuts time_outs_;
  std::atomic<bool> has_waited_in_vain_ = false;
  std::mutex mutex_;
  /// The last few of refusal()'s attempts, by input.
  std::deque<std::pair<std::string, Attempt>> recent_;
};

}  // namespace prejudge
