#include "grader/fix/further_edits.h"

namespace prejudge {
namespace {

using syntax::SourceEdit;

/// Two contrived edits could fit almost anything.
constexpr double kMostExpensiveInPair = 4;
constexpr size_t kMostPartialMends = 3;
constexpr size_t kMostSecondEdits = 1200;
constexpr size_t kMostFailingLookedAt = 40;

double share_mended(const TriedEdit& tried) {
  return static_cast<double>(tried.effect.mended) / static_cast<double>(tried.effect.failing);
}

/// Puts the runs that `mutant` still fails first. False if there is none.
bool put_unmended_first(Mutants& mutants, const Mutant& mutant, std::vector<ObservedRun>& failing) {
  std::vector<ObservedRun> unmended;
  std::vector<ObservedRun> mended;
  for (ObservedRun& run : failing) {
    const bool is_looked_at = unmended.size() + mended.size() < kMostFailingLookedAt;
    const bool fails =
        is_looked_at && !mutants.passes(*mutant.program, mutant.arguments, run.test_case, run.time);
    (fails ? unmended : mended).push_back(std::move(run));
  }
  const bool has_unmended = !unmended.empty();
  failing = std::move(unmended);
  extend(failing, mended);
  return has_unmended;
}

}  // namespace

std::vector<const SourceEdit*> find_partial_mends(std::span<const TriedEdit> effects) {
  constexpr double kWorthOfCost = 0.1;
  std::vector<TriedEdit> partial;
  for (const TriedEdit& tried : effects) {
    const Effect& effect = tried.effect;
    if (effect.broken == 0 && !effect.is_flawless() && tried.edit->cost <= kMostExpensiveInPair)
      partial.push_back(tried);
  }
  // Threads find them in any order.
  std::ranges::sort(partial, {}, &TriedEdit::edit);
  std::ranges::stable_sort(partial, std::greater(), [](const TriedEdit& tried) {
    return share_mended(tried) - kWorthOfCost * tried.edit->cost;
  });
  if (partial.size() > kMostPartialMends) partial.resize(kMostPartialMends);
  return mapped(partial, &TriedEdit::edit);
}

EditPlan plan_second_edits(FaultLocator& locator, const SourceEdit& first) {
  Mutants& mutants = locator.mutants();
  EditPlan plan{.runs = locator.runs_with_refutations()};
  const Mutant mutant = mutants.build({&first})[0];
  if (!mutant.program || !put_unmended_first(mutants, mutant, plan.runs.failing)) return plan;

  ObservedRun& unmended = plan.runs.failing[0];
  const Hint left = mutants.run(*mutant.program, mutant.arguments, unmended.test_case, unmended.time);
  // The first edit may lead a run to lines that no trace of the source shows.
  unmended.trace.reset();
  for (const SourceEdit& second : locator.propose(plan.runs, symptom_of(unmended.test_case, left.run))) {
    if (second.cost > kMostExpensiveInPair || plan.edits.size() == kMostSecondEdits) continue;
    const std::optional<SourceEdit> both = syntax::combined(first, second);
    if (both && (mutants.shares_build(*both) || !second.widened.empty())) plan.edits.push_back(*both);
  }
  return plan;
}

}  // namespace prejudge
