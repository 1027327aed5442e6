#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"
#include "grader/judge/test_outcome.h"
#include "grader/suite/suite.h"

namespace prejudge {

/// A rejected solution, and what has been learnt about it so far. Nothing in it changes the verdict.
struct FailedSolution {
  Session judging;
  Build build;
  /// The failure before shrinking.
  Failure original;
  Counterexample smallest{original};
  Explanation explanation;
  /// See plan_shrinking().
  std::optional<Session> narrowed;
  bool was_given_up = false;

  /// The session in which further inputs are made.
  const Session& searching() const { return narrowed ? *narrowed : judging; }
  /// Whether it passes a limit on a small input.
  bool hangs() const {
    return exceeded_limit(smallest.judgement.verdict) && smallest.test_case.input.size() < kKiB;
  }

  /// Takes one more step. If that fails, or the author presses Ctrl-C, what was learnt stays, a note says
  /// why, and no later step is taken.
  void attempt(const std::function<void()>& step);
};

/// Shrinks the failure of `results`, finds its causes, and saves its input for the author.
FailedSolution explain_failure(const Session& session, const Build& build, const TestResults& results);

/// Warns of what passing tests can hide: an answer that is right by luck of what lay in memory, and undefined
/// behaviour where no answer was checked. With --sanitize, every test runs under the sanitizers.
Explanation look_again(const Session& session, Suite& suite, const Build& build, const TestResults& results);

/// For a solution that has passed a search. An array that is one too short can give right answers, and only
/// the largest input passes its end.
Explanation look_at_largest_input(const Session& session, const Build& build);

}  // namespace prejudge
