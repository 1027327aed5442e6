#include "grader/fix/edit_search.h"

#include "common/parallel.h"

namespace prejudge {
namespace {

using syntax::SourceEdit;

/// Where a batch needs no build, small ones keep the order of the edits.
constexpr size_t kInterpretedBatch = 8;
/// A Java method holds 64 KiB of code.
constexpr size_t kLargestBatch = 600;
constexpr size_t kSmallestBatch = 100;
/// An edit that mends the counterexample meets a few passing inputs, then some failing ones, then more.
constexpr size_t kFirstPassing = 4;
constexpr size_t kFirstFailing = 10;
constexpr size_t kFurtherPassing = 30;
constexpr size_t kBrokenToGiveUp = 3;
constexpr size_t kMostFailing = 40;
constexpr size_t kMostPassing = 150;
/// An edit that is so much less natural than a flawless one is still tried, as it may name the true line.
constexpr double kCostOfRival = 1;

}  // namespace

EditSearch::EditSearch(Mutants& mutants, const ObservedRuns& runs, const std::vector<SourceEdit>& edits,
                       bool is_interpreted, unsigned jobs, Status& status)
    : mutants_(mutants), runs_(runs), jobs_(jobs), status_(status), total_(edits.size()) {
  const size_t size =
      is_interpreted ? kInterpretedBatch : std::clamp(edits.size() / jobs + 1, kSmallestBatch, kLargestBatch);
  std::optional<size_t> open;
  std::vector<Batch> costly;
  for (const SourceEdit& edit : edits) {
    if (!mutants.shares_build(edit)) {
      // One build for one edit pays only for the likeliest, until the others have had their turn.
      (edit.widened.empty() ? costly : batches_).push_back({{&edit}});
      continue;
    }
    if (!open || batches_[*open].edits.size() == size) {
      open = batches_.size();
      batches_.emplace_back();
    }
    batches_[*open].edits.push_back(&edit);
  }
  extend(batches_, costly);
}

bool EditSearch::passes(const Mutant& mutant, const ObservedRun& observed, const Effect& so_far) {
  const auto run = [&] {
    return mutants_.run(*mutant.program, mutant.arguments, observed.test_case, observed.time).seems;
  };
  Verdict verdict = run();
  // The limit is some milliseconds, which one stall of the machine uses up. That must not cost the right
  // edit.
  if (verdict == Verdict::kTLE && so_far.mended > 0 && so_far.is_flawless()) verdict = run();
  return verdict == Verdict::kAC;
}

/// A fault that rests on undefined behaviour may not show in another build, where any edit would seem to mend
/// it.
std::vector<const ObservedRun*> EditSearch::failing_for(const Mutant& mutant) {
  std::vector<const ObservedRun*> failing;
  for (const ObservedRun& observed : runs_.failing) {
    if (failing.size() == kMostFailing) break;
    const bool is_checked = !mutant.unedited.empty() && failing.size() < kFirstPassing;
    if (!is_checked || !mutants_.passes(*mutant.program, mutant.unedited, observed.test_case, observed.time))
      failing.push_back(&observed);
  }
  return failing;
}

bool EditSearch::survives(const Mutant& mutant, const Refutation& refutation, Effect& effect) {
  const bool passed = passes(mutant, refutation.observed, effect);
  ++(refutation.original_passes ? effect.passing : effect.failing);
  if (refutation.original_passes && !passed) ++effect.broken;
  if (!refutation.original_passes && passed) ++effect.mended;
  return passed;
}

Effect EditSearch::measure(const Mutant& mutant, size_t statement,
                           const std::vector<const ObservedRun*>& failing) {
  Effect effect;
  size_t next_passing = 0;
  const auto try_failing = [&](size_t count) {
    for (; effect.failing < std::min(count, failing.size()); ++effect.failing)
      effect.mended += passes(mutant, *failing[effect.failing], effect) ? 1 : 0;
  };
  const auto try_passing = [&](size_t count, size_t most_broken) {
    const bool is_traced = runs_.failing[0].trace && runs_.failing[0].trace->has(statement);
    while (effect.passing < count && next_passing < runs_.passing.size() && effect.broken < most_broken) {
      const ObservedRun& observed = runs_.passing[next_passing++];
      const bool is_untouched = is_traced && observed.trace && !observed.trace->has(statement);
      ++effect.passing;
      count += is_untouched ? 1 : 0;
      if (!is_untouched && !passes(mutant, observed, effect)) ++effect.broken;
    }
  };
  try_failing(1);
  if (effect.mended == 0) return effect;
  try_passing(kFirstPassing, kBrokenToGiveUp);
  if (effect.broken == kBrokenToGiveUp) return effect;
  try_failing(kFirstPassing);
  if (effect.mended == 1 && effect.failing == kFirstPassing) return effect;
  try_failing(kFirstFailing);
  try_passing(effect.passing + kFurtherPassing, kBrokenToGiveUp);
  if (effect.is_flawless()) try_failing(kMostFailing);
  if (effect.is_flawless()) try_passing(kMostPassing, 1);
  for (const Refutation& refutation : refutations_) {
    if (!effect.is_flawless() || !survives(mutant, refutation, effect)) break;
  }
  return effect;
}

void EditSearch::run_batch(Batch& batch) {
  if (batch.mutants.empty()) batch.mutants = mutants_.build(batch.edits);
  std::map<const Program*, std::vector<const ObservedRun*>> failing;
  for (size_t i = 0; i < batch.edits.size(); ++i) {
    const Mutant& mutant = batch.mutants[i];
    const SourceEdit& edit = *batch.edits[i];
    if (batch.tried.contains(i) || edit.cost > cost_to_beat() + kCostOfRival) continue;
    const Program* program = mutant.program.get();
    if (program != nullptr && !failing.contains(program)) failing[program] = failing_for(mutant);
    const Effect effect = program != nullptr ? measure(mutant, edit.statement, failing[program]) : Effect();
    // Not sooner, as a search that is cancelled may be taken up again.
    batch.tried.insert(i);
    const size_t tried = ++tried_;
    status_.show(fmt::format("trying edits: {} of {}", with_commas(tried), with_commas(total_)), tried,
                 total_);
    if (effect.mended == 0) continue;
    const std::lock_guard lock(mutex_);
    if (effect.is_flawless()) candidates_.emplace(edit.cost, Candidate{effects_.size(), mutant});
    effects_.push_back({&edit, effect});
  }
  if (batch.is_done()) batch.mutants.clear();
}

double EditSearch::cost_to_beat() {
  const std::lock_guard lock(mutex_);
  return candidates_.empty() ? std::numeric_limits<double>::infinity() : candidates_.begin()->first;
}

bool EditSearch::is_outclassed(const Batch& batch) {
  // An edit that needs a build of its own must be much more natural to be worth the wait.
  const double margin = mutants_.shares_build(*batch.edits[0]) ? 0 : 1;
  const double bound = cost_to_beat() - margin;
  return std::ranges::none_of(batch.edits, [&](const SourceEdit* edit) { return edit->cost < bound; });
}

const SourceEdit* EditSearch::next_candidate() {
  run_in_order(batches_.size(), jobs_, [&](uint64_t index) {
    Batch& batch = batches_[index];
    if (!batch.is_done() && !is_outclassed(batch)) run_batch(batch);
    return Next::kContinue;
  });
  return take_candidate();
}

const SourceEdit* EditSearch::take_candidate() {
  if (candidates_.empty()) return nullptr;
  // The edits are in the order of their likelihood, and threads may find them in any.
  const auto [first, end] = candidates_.equal_range(candidates_.begin()->first);
  const auto best = std::min_element(first, end, [&](const auto& one, const auto& other) {
    return effects_[one.second.effect].edit < effects_[other.second.effect].edit;
  });
  last_taken_ = best->second.effect;
  candidates_.erase(best);
  return effects_[last_taken_].edit;
}

void EditSearch::refute(ObservedRun observed, bool original_passes) {
  Effect& refuted = effects_[last_taken_].effect;
  ++(original_passes ? refuted.passing : refuted.failing);
  if (original_passes) ++refuted.broken;
  const Refutation& refutation = refutations_.emplace_back(Refutation{std::move(observed), original_passes});
  std::erase_if(candidates_, [&](const auto& entry) {
    return !survives(entry.second.mutant, refutation, effects_[entry.second.effect].effect);
  });
}

}  // namespace prejudge
