#include "grader/workflow/turns.h"

#include "common/cancel.h"

namespace prejudge {
namespace {

constexpr Duration kLeastAllowance = 120ms;
constexpr int kTimesSlowest = 3;

}  // namespace

Turns::Place::~Place() {
  // Either way the tests that wait are about to be cancelled.
  if (ends_suite_ || std::uncaught_exceptions() > 0) return;
  const std::lock_guard lock(turns_.mutex_);
  turns_.finished_.insert(test_);
  while (turns_.finished_.erase(turns_.earliest_) > 0) ++turns_.earliest_;
  turns_.changed_.notify_all();
}

Duration Turns::allowance(uint64_t test, Duration limit) const {
  const Duration usual = kLeastAllowance + kTimesSlowest * slowest_;
  return test == earliest_ || 2 * usual > limit ? limit : usual;
}

Judgement Turns::Place::judge_once(Referee& referee, Program& solution, const Challenge& challenge,
                                   const Limits& limits) {
  std::unique_lock lock(turns_.mutex_);
  for (Limits allowed = limits;;) {
    allowed.time = turns_.allowance(test_, limits.time);
    lock.unlock();
    Judgement judgement = referee.judge_once(solution, challenge, allowed);
    lock.lock();
    if (judgement.verdict == Verdict::kAC) turns_.slowest_ = std::max(turns_.slowest_, judgement.run.wall);
    if (judgement.verdict != Verdict::kTLE || allowed.time == limits.time) return judgement;
    const auto has_more_time = [&] {
      return turns_.allowance(test_, limits.time) >= std::min(2 * allowed.time, limits.time);
    };
    while (!turns_.changed_.wait_for(lock, 10ms, has_more_time)) throw_if_cancelled();
  }
}

}  // namespace prejudge
