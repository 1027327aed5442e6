#include "grader/toolchain/warm_run_audit.h"

#include "common/hash.h"

namespace prejudge {
namespace {

/// Checks start at a fifth of the time, and fall to this share of it.
constexpr int64_t kWarmTimesChecks = 50;
/// With so many wasted runs, and more wasted than not, fresh processes are quicker.
constexpr uint64_t kWastedToGiveUp = 8;

using Runs = WarmRunAudit::Runs;

bool was_stopped(const Runs& runs) {
  return std::ranges::any_of(runs, [](const RunResult& run) {
    return run.stop != RunResult::Stop::kNone && run.stop != RunResult::Stop::kRestricted;
  });
}

std::string printed(const Runs& runs) {
  Hash hash;
  for (const RunResult& run : runs) hash.add(run.output);
  return hash.hex();
}

}  // namespace

WarmRunAudit::Ending WarmRunAudit::ending_of(const Runs& runs) {
  Ending ending;
  for (const RunResult& run : runs) ending.emplace_back(run.exit_status, run.signal, run.stop);
  return ending;
}

void WarmRunAudit::record_disagreement() {
  has_disagreed_ = true;
  is_cold_ = true;
}

void WarmRunAudit::record_waste() {
  const uint64_t wasted = ++wasted_;
  if (wasted >= kWastedToGiveUp && 2 * wasted > warm_runs_) is_cold_ = true;
}

bool WarmRunAudit::needs_repeating(const Runs& warm) {
  const std::lock_guard lock(mutex_);
  credit_ -= warm[0].wall;
  if (!confirmed_.contains(ending_of(warm))) return true;
  if (credit_ > Duration()) return false;
  credit_ = 4 * warm[0].wall + 1ms;  // Until this check knows its cost, so that other threads make none.
  return true;
}

Runs WarmRunAudit::repeat(const Runs& warm, const std::function<Runs(Start)>& attempt) {
  Runs cold = attempt(Start::kCold);
  const bool ends_alike = ending_of(warm) == ending_of(cold);
  {
    const std::lock_guard lock(mutex_);
    if (ends_alike) confirmed_.insert(ending_of(cold));
    credit_ = std::min(4 * static_cast<int64_t>(++checks_), kWarmTimesChecks) * cold[0].wall;
  }
  // How far a run gets before a limit depends on its speed.
  if (was_stopped(warm) || was_stopped(cold)) return cold;
  if (ends_alike && (varies_ || printed(warm) == printed(cold))) return cold;
  // A generator may well ignore its seed.
  if (ends_alike && printed(attempt(Start::kCold)) != printed(cold)) {
    varies_ = true;
  } else {
    record_disagreement();
  }
  return cold;
}

Runs WarmRunAudit::run(const std::function<Runs(Start)>& attempt) {
  if (is_cold_) return attempt(Start::kCold);
  Runs warm;
  try {
    warm = attempt(Start::kWarm);
  } catch (const JudgeError&) {
    is_cold_ = true;  // If the fault is not the server's, a fresh process meets it too.
    return attempt(Start::kCold);
  }
  ++warm_runs_;
  if (std::ranges::any_of(warm, &RunResult::used_up_server)) record_waste();
  return is_checked_ && needs_repeating(warm) ? repeat(warm, attempt) : warm;
}

}  // namespace prejudge
