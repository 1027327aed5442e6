#pragma once

#include "grader/edits/propose.h"
#include "grader/explain/explain.h"
#include "grader/fix/ranking.h"

namespace prejudge {

syntax::Symptom symptom_of(const TestCase& test_case, const RunResult& run);

/// Studies one failure of one solution, step by step. If a step is cancelled, what it has learnt still
/// counts.
class FaultLocator {
 public:
  /// For a language that has a grammar. Throws syntax::Unreadable.
  FaultLocator(const FailedSolution& failed, const Margins& margins);

  /// Runs the solution on up to `most_inputs` small inputs, and traces some of those runs. Each takes about
  /// `time`, beyond the build.
  void observe(size_t most_inputs, Duration time);
  /// Runs it on more of them, without traces. No search may be running.
  void observe_more(size_t most_inputs, Duration time);
  /// What the counterexample's trace shows.
  void add_traced_causes(Explanation& explanation) const;

  /// What the failing inputs share, if a search of up to `time` finds no failure without it.
  void add_common_trait(Explanation& explanation, Duration time) const;

  /// The edits that may mend the first of those runs, the likeliest first.
  std::vector<syntax::SourceEdit> propose(const ObservedRuns& runs, const syntax::Symptom& symptom) const;

  using Filter = std::function<bool(const syntax::SourceEdit&)>;
  /// Proposes edits, and keeps the `most` likely of those that `is_wanted`, in order.
  EditSearch& plan_search(const Filter& is_wanted, size_t most = SIZE_MAX);
  /// The declaration whose widening mends every failing input, if there is one.
  void add_narrow_type(Explanation& explanation) const;
  std::vector<Suspect> suspects(const syntax::SourceEdit* fix, const Explanation& explanation,
                                Leads leads) const;

  const syntax::Outline& outline() const { return outline_; }
  const ObservedRuns& runs() const { return runs_; }
  /// The same, and near the front the inputs on which edits have failed their trials.
  ObservedRuns runs_with_refutations() const;
  void add_refutation(const ObservedRun& observed, bool original_passes);
  Mutants& mutants() { return mutants_; }

 private:
  void discard_unsteady_failures();
  void trace_runs(Duration time);

  const Session& session_;
  const Build& build_;
  const Counterexample& smallest_;
  const Failure& original_;
  syntax::Outline outline_;
  Mutants mutants_;
  ObservedRuns runs_;
  ObservedRuns refutations_;
  uint64_t expeditions_ = 0;
  std::vector<syntax::SourceEdit> edits_;
  std::optional<EditSearch> search_;
};

}  // namespace prejudge
