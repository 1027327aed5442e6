#pragma once

#include <deque>

#include "grader/judge/budget.h"
#include "grader/judge/helpers.h"
#include "grader/judge/slow_sizes.h"
#include "grader/judge/test_case.h"
#include "grader/toolchain/cache.h"
#include "testgen/text/input.h"

namespace prejudge {

/// The inputs on which the reference has run out of time. One time-out may be a busy machine's, so the next
/// command tries again. Only where that fails too is the input passed over, and only for an hour: a brute
/// force would otherwise cost minutes after each edit. Any number of threads may use it.
class TimeOuts {
 public:
  explicit TimeOuts(const Cache& cache) : cache_(cache) {}

  /// `key` covers the reference, the input and the time that it was given.
  bool is_certain(const std::string& key);
  void record(const std::string& key);

 private:
  uint64_t count_recent(const std::string& key) const;

  const Cache& cache_;
  std::mutex mutex_;
  std::set<std::string> in_this_command_;
};

/// The wait for an answer that must be had.
Duration longest_reference_wait(const Limits& limits);

/// The reference's answers, and their cache. A reference that fails throws JudgeError.
class Answers {
 public:
  Answers(const JudgePlan& plan, const Reference& reference, Helpers& helpers, Start start)
      : plan_(plan),
        reference_(reference),
        helpers_(helpers),
        start_(start),
        time_outs_(helpers.toolchain().cache()) {}

  /// Pairs an input with its answer. A reference that needs more than `timeout` (by default, the usual one)
  /// or than its memory leaves the answer absent.
  TestCase attach(Content input, uint64_t cases, std::optional<Duration> timeout = std::nullopt);
  TestCase attach(Input input, std::optional<Duration> timeout = std::nullopt) {
    return attach(Content(std::move(input.text)), input.cases, timeout);
  }

  struct Allowance {
    Duration time;
    uint64_t output;
  };
  struct Attempt {
    std::optional<Content> answer;
    /// Whether it is the output that passed the allowance.
    bool was_flood = false;
    /// How the reference failed, if it did.
    std::string failure;
  };
  /// For a reference that is a program. Like attach() with no timeout named, it remembers time-outs.
  Attempt attempt(const Content& input, Allowance allowance) {
    return run_reference(input, allowance, TimeOutsAre::kRemembered);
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
  Attempt run_reference(const Content& input, Allowance allowance, TimeOutsAre time_outs);
  Attempt try_reference(const Content& input, Allowance allowance, TimeOutsAre time_outs);
  Stopwatch stopwatch();
  std::optional<Attempt> recall(const std::string& key, Allowance allowance);
  std::optional<Content> answer_from_dialogue(const Content& input, Duration timeout);
  std::optional<Content> run_dialogue(const Content& input, Duration timeout);
  std::optional<std::string> refusal_in_dialogue(const Content& input);

  const JudgePlan& plan_;
  const Reference& reference_;
  Helpers& helpers_;
  Start start_;
  TimeOuts time_outs_;
  SlowSizes slow_sizes_{plan_.inputs.format.get(), stopwatch()};
  std::atomic<bool> has_waited_in_vain_ = false;
  std::mutex mutex_;
  /// The last few of refusal()'s attempts, by input.
  std::deque<std::pair<std::string, Attempt>> recent_;
};

}  // namespace prejudge
