#pragma once

#include "grader/fix/mutants.h"
#include "grader/fix/observed_runs.h"

namespace prejudge {

/// What an edit does to the observed runs, as far as they were tried.
struct Effect {
  size_t mended = 0;
  size_t failing = 0;
  size_t broken = 0;
  size_t passing = 0;

  bool is_flawless() const { return mended > 0 && mended == failing && broken == 0; }
};

struct TriedEdit {
  const syntax::SourceEdit* edit = nullptr;
  Effect effect;
};

/// Tries edits on the observed runs, in batches that each need one build.
class EditSearch {
 public:
  /// The likeliest edits come first. All that is given must outlive the search.
  EditSearch(Mutants& mutants, const ObservedRuns& runs, const std::vector<syntax::SourceEdit>& edits,
             bool is_interpreted, unsigned jobs, Status& status);

  /// The most natural flawless edit that has not been returned before. It searches until there is one, and
  /// every more natural edit has been tried. Null when none is left.
  const syntax::SourceEdit* next_candidate();
  /// The same among those found so far.
  const syntax::SourceEdit* take_candidate();
  /// The last candidate has failed on this input. The others must pass it.
  void refute(ObservedRun observed, bool original_passes);

  /// Those that mend the counterexample.
  const std::vector<TriedEdit>& effects() const { return effects_; }
  size_t tried() const { return tried_; }
  size_t total() const { return total_; }
  bool is_exhausted() const { return std::ranges::all_of(batches_, &Batch::is_done); }

 private:
  struct Batch {
    std::vector<const syntax::SourceEdit*> edits;
    /// Kept while some of them wait.
    std::vector<Mutant> mutants;
    std::set<size_t> tried;

    bool is_done() const { return tried.size() == edits.size(); }
  };
  struct Candidate {
    size_t effect;
    Mutant mutant;
  };
  struct Refutation {
    ObservedRun observed;
    bool original_passes;
  };

  void run_batch(Batch& batch);
  double cost_to_beat();
  bool is_outclassed(const Batch& batch);
  std::vector<const ObservedRun*> failing_for(const Mutant& mutant);
  bool passes(const Mutant& mutant, const ObservedRun& observed, const Effect& so_far);
  Effect measure(const Mutant& mutant, size_t statement, const std::vector<const ObservedRun*>& failing);
  bool survives(const Mutant& mutant, const Refutation& refutation, Effect& effect);

  Mutants& mutants_;
  const ObservedRuns& runs_;
  unsigned jobs_;
  Status& status_;
  std::vector<Batch> batches_;
  std::vector<Refutation> refutations_;
  size_t total_;
  std::atomic<size_t> tried_ = 0;
  std::mutex mutex_;
  std::vector<TriedEdit> effects_;
  /// By cost.
  std::multimap<double, Candidate> candidates_;
  size_t last_taken_ = 0;
};

}  // namespace prejudge
