#include "grader/workflow/sweep_budget.h"

#include "common/units.h"

namespace prejudge {
namespace {

/// For the dense remainder of one sweep.
constexpr Duration kOwnTime = 2s;
constexpr Duration kSharedTime = 2800ms;
/// A part that takes less is granted whatever is left.
constexpr Duration kTrifle = 60ms;
constexpr uint64_t kManyCases = 100;
/// Longer numbers and a busy machine can make a run so much dearer than the cheapest.
constexpr double kUsualSpread = 2.5;
constexpr Duration kNoise = 20ms;

double seconds_per_case(SweepBudget::Run run) {
  return in_seconds(run.cpu) / static_cast<double>(run.cases);
}

}  // namespace

void SweepBudget::compare_with_cheapest(Run run) {
  if (run.cases == 0) return;
  if (cheapest_ && !dear_) {
    // Fewer cases may still take as long: a runtime has to start, and to compile what it runs.
    const double usual =
        seconds_per_case(*cheapest_) * static_cast<double>(std::max(run.cases, cheapest_->cases));
    if (run.cpu > from_seconds(kUsualSpread * usual) + kNoise) dear_ = run;
  }
  if (run.cases >= kManyCases && (!cheapest_ || seconds_per_case(run) < seconds_per_case(*cheapest_)))
    cheapest_ = run;
}

void SweepBudget::record_timed_test(Run run) {
  const std::lock_guard lock(mutex_);
  startup_ = std::min(startup_.value_or(run.cpu), run.cpu);
  compare_with_cheapest(run);
}

std::optional<Duration> SweepBudget::startup() const {
  const std::lock_guard lock(mutex_);
  return startup_;
}

Duration SweepBudget::foresee(Run like, uint64_t cases) const {
  const Duration startup = startup_ && *startup_ <= like.cpu ? *startup_ : Duration();
  const auto known = static_cast<int64_t>(std::max<uint64_t>(like.cases, 1));
  return startup + (like.cpu - startup) * static_cast<int64_t>(cases) / known;
}

bool SweepBudget::is_core_too_dear(uint64_t cases) const {
  const std::lock_guard lock(mutex_);
  return dear_ && sweeps_ > 1 && foresee(*dear_, cases) * static_cast<int64_t>(sweeps_) > kSharedTime;
}

std::optional<Duration> SweepBudget::grant(const History& history, uint64_t cases) {
  const std::lock_guard lock(mutex_);
  Duration next = foresee(history.back(), cases);
  Duration own{};
  for (const Run run : std::span(history).subspan(1)) own += run.cpu;
  if (own + next > kOwnTime) return std::nullopt;
  if (dear_ && next > kTrifle) {
    // The cases may grow dearer from part to part, and the core holds a spread of them all.
    next = std::max(next, foresee(history[0], cases));
    if (spent_ + next > kSharedTime) return std::nullopt;
  }
  spent_ += next;
  return next;
}

void SweepBudget::record_part(Run run, Duration granted) {
  const std::lock_guard lock(mutex_);
  spent_ += run.cpu - granted;
  compare_with_cheapest(run);
}

}  // namespace prejudge
