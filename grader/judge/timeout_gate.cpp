#include "grader/judge/timeout_gate.h"

#include "common/cancel.h"

namespace prejudge {
namespace {

constexpr Duration kLeastAllowance = 120ms;
constexpr int kTimesSlowest = 3;

}  // namespace

TimeoutGate::Place::~Place() {
  // Either way the tests that wait are about to be cancelled.
  if (ends_suite_ || std::uncaught_exceptions() > 0) return;
  const std::lock_guard lock(gate_.mutex_);
  gate_.finished_.insert(test_);
  while (gate_.finished_.erase(gate_.earliest_) > 0) ++gate_.earliest_;
  gate_.changed_.notify_all();
}

Duration TimeoutGate::allowance(uint64_t test, Duration limit) const {
  const Duration usual = kLeastAllowance + kTimesSlowest * slowest_;
  return test == earliest_ || 2 * usual > limit ? limit : usual;
}

Judgement TimeoutGate::Place::run_in_turn(Duration limit, const std::function<Judgement(Duration)>& run) {
  std::unique_lock lock(gate_.mutex_);
  for (;;) {
    const Duration allowed = gate_.allowance(test_, limit);
    lock.unlock();
    Judgement judgement = run(allowed);
    lock.lock();
    if (judgement.verdict == Verdict::kAC) gate_.slowest_ = std::max(gate_.slowest_, judgement.run.wall);
    if (judgement.verdict != Verdict::kTLE || allowed == limit) return judgement;
    const auto has_more_time = [&] { return gate_.allowance(test_, limit) >= std::min(2 * allowed, limit); };
    while (!gate_.changed_.wait_for(lock, 10ms, has_more_time)) throw_if_cancelled();
  }
}

}  // namespace prejudge
