#include "grader/suite/sweep_budget.h"

#include "grader/judge/budget.h"

namespace prejudge {
namespace {

/// A part is granted whatever is left if it takes little, or its cases are so many times cheaper than the
/// expensive ones.
constexpr Duration kNegligibleTime = 60ms;
constexpr int kTimesCheaper = 50;
constexpr uint64_t kManyCases = 100;
/// Longer numbers and a busy machine can make a run so much more expensive than the cheapest.
constexpr double kUsualSpread = 2.5;
constexpr Duration kNoise = 20ms;

double seconds_per_case(SweepBudget::Run run) {
  return in_seconds(run.cpu) / static_cast<double>(run.cases);
}

}  // namespace

uint64_t share_of_each_sweep(std::vector<uint64_t> sizes, uint64_t total) {
  constexpr uint64_t kLeastShare = 1000;
  std::ranges::sort(sizes);
  for (size_t i = 0; i < sizes.size(); ++i) {
    const uint64_t share = total / (sizes.size() - i);
    if (sizes[i] > share) return std::max(share, kLeastShare);
    total -= sizes[i];
  }
  return kUnbounded;
}

void SweepBudget::compare_with_cheapest(Run run) {
  if (run.cases == 0) return;
  if (cheapest_) {
    // Fewer cases may still take as long: a runtime has to start, and to compile what it runs.
    const double usual =
        seconds_per_case(*cheapest_) * static_cast<double>(std::max(run.cases, cheapest_->cases));
    const bool is_expensive = run.cpu > from_seconds(kUsualSpread * usual) + kNoise;
    if (is_expensive && !expensive_) expensive_ = run;
    if (is_expensive &&
        (!most_expensive_ || foresee(run, kManyCases) > foresee(*most_expensive_, kManyCases)))
      most_expensive_ = run;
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

bool SweepBudget::thins_core(uint64_t cases) {
  const std::lock_guard lock(mutex_);
  has_thinned_ = has_thinned_ ||
                 (most_expensive_ &&
                  foresee(*most_expensive_, cases) * static_cast<int64_t>(sweeps_) > budgets::kAllSweeps);
  return has_thinned_;
}

std::optional<Duration> SweepBudget::grant(const History& history, uint64_t cases) {
  const std::lock_guard lock(mutex_);
  Duration next = foresee(history.back(), cases);
  Duration own{};
  for (const Run run : std::span(history).subspan(1)) own += run.cpu;
  if (own + next > budgets::kOneSweep) return std::nullopt;
  if (expensive_) {
    // The cases may grow more expensive from part to part, and the core holds a spread of them all.
    const Duration at_worst = std::max(next, foresee(history[0], cases));
    const Duration work = next - foresee(history.back(), 0);
    const bool is_cheap = work <= kNegligibleTime || kTimesCheaper * work <= foresee(*expensive_, cases);
    if (!is_cheap && (has_thinned_ || spent_ + at_worst > budgets::kAllSweeps)) return std::nullopt;
    if (!is_cheap) next = at_worst;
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
