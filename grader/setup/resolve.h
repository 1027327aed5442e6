#pragma once

#include "grader/judge/session.h"
#include "grader/judge/test_outcome.h"

namespace prejudge {

/// For a reference that was asked for and fails.
struct UnusableReference : JudgeError {
  UnusableReference(const std::string& cause, std::shared_ptr<const JudgePlan> so_far)
      : JudgeError(cause), plan(std::move(so_far)) {}

  /// As far as it had been made.
  std::shared_ptr<const JudgePlan> plan;
};

/// The session for one solution. Its plan has what no spec gave: a checker, a reference, a generator or a
/// guessed format. Throws UsageError where the problem lacks what the purpose needs, and JudgeError.
Session resolve(const ProblemSpec& spec, const fs::path& solution, Purpose purpose, const Options& options,
                Status& status);

// Programs that may serve as the reference, though no spec says so.

/// The first few small tests that have an answer.
std::vector<const TestFile*> find_samples(const JudgePlan& plan);

/// Why `candidate` cannot be trusted on the session's problem: it does not build, or fails one of the
/// smallest tests. A brute force that is merely too slow for a test is not blamed for it.
std::optional<ReferenceFault> fault_of_reference(const Session& session, const fs::path& candidate);

/// One of the problem's accepted solutions, other than `solution`, in which no fault is found.
std::optional<fs::path> find_accepted_reference(const Session& session, const fs::path& solution);

/// The plan within which a smaller failing input is sought. It has the format of the subtask that failed, or
/// a guess where no format of the problem's own fits the failure. Nothing if the session's plan serves.
std::optional<JudgePlan> plan_shrinking(const Session& session, const fs::path& solution,
                                        const TestResults& results);

/// The problem under --judge and --interactor. It is for whoever reads a problem, before a plan is made.
ProblemSpec with_given_rules(ProblemSpec spec, const Options& options);

/// The plan that a problem and a command line give between them. It runs nothing. Throws UsageError if a
/// named problem has no tests, or if an option does not go with it.
JudgePlan plan_as_given(const ProblemSpec& spec, Purpose purpose, const Options& options);

inline Session open_session(const ProblemSpec& spec, Purpose purpose, const Options& options,
                            Status& status = Status::silent()) {
  return {plan_as_given(spec, purpose, options), options, status};
}

// For the stages that complete a plan.

/// Leaves it as it would be without a format that is only a guess.
void drop_guess(JudgePlan& plan);
/// Whether a search among small inputs follows its suite.
bool has_small_input_search(const JudgePlan& plan);

/// For a reference whose answer to a sample may just be another right one.
void note_other_answer(const JudgePlan& plan, const fs::path& solution, Caveats& caveats);

void note_tests_left_out(const JudgePlan& plan, Caveats& caveats);

}  // namespace prejudge
